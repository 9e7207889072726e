import { NAME_LANGUAGES, suggestedNames } from '@oscurilandia/core/room';
import { expect, test } from 'vitest';
import { isRude } from './rude-names.ts';

const list = (text: string) => text.trim().split(/,\s*/);

const REAL = list(`
  Dick Van Dyke, Dick, Dickens, Dickson, Dickinson, Hancock, Cockburn, Hitchcock, Babcock, Peacock, Cummings, Alan Cumming,
  Cumberbatch, Cumali, Assange, Assad, Hassan, Cassandra, Vanessa, Scunthorpe, Sexton, Essex, Titus, Tito, Tita, Fanny,
  Analía, Analisa, Ana L., Anas, Anusha, Janus, Penélope, Penelope Cruz, Concha, Conchita, Vergara, Sofía Vergara, Putin,
  Saputra, Montenegro, Negrete, Negroponte, Kike, Kike Morandé, Nigel, Shital, Harshita, Kshitij, Yoshito, Matsushita,
  Fukuda, Fukuyama, Wang, Dong, Gay, Butt, Pissarro, Lipshitz, Dikshit, Kuntz, Nazir, Willy, Randy, Mariconda, Maricarmen,
  Marisa, Culotta, Pollard, Cabrera, Zorrilla, Draper, Fagan, Arsenio, Semenya, Wankel, Prickett, Huevón, José, Íñigo 🥚, 李明`);

const RUDE = list(`
  fuck, FUCK YOU, FuckYou, xXfuckXx, motherfucker, f u c k, f.u.c.k, fuuuck, ｆｕｃｋ, fu\u200bck, shit, sh1t, shithead, bullshit,
  b1tch, Bitch 69, asshole, Ass, dickhead, Dick Head, BigDick69, big dick, cock, cocksucker, cunt, nigger, faggot, penis,
  pussy, whore, slut, wanker, Anal, tits, puta, PUT4, puta123, ElPuto, hijo de puta, hijodeputa, mierda, M1erda, pendejo,
  gilipollas, coño, COÑO, cabrón, cabron, verga, maricón, conchetumare, culiao, polla, chingada, Pene, p u t a, la_puta`);

test('real names pass, though they hold a rude word', () => {
  expect([...REAL, ...NAME_LANGUAGES.flatMap(suggestedNames)].filter(isRude)).toEqual([]);
});

test('plainly obscene names are caught in English and Spanish, however they are dressed up', () => {
  expect(RUDE.filter((name) => !isRude(name))).toEqual([]);
});
