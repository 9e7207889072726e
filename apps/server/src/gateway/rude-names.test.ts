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
  Marisa, Culotta, Pollard, Cabrera, Zorrilla, Draper, Fagan, Arsenio, Semenya, Wankel, Prickett, Huevón, José, Íñigo 🥚, 李明,
  Georgy, Mei Fu, Somporn, Ngọc Bích, Siriporn, Slutsky, Phúc, Pornthip, Kittiporn, Fu Wei, Dung, Bich Phuong, Poonam, Titiksha,
  Ashit, Anuska, Cumhur, Ufuk, Şafak, Mufti, Fatima, Nazim, Nazia, Assia, Anass, Yassin, Niger, Nigar, Sukhdeep, Hardik, Gaylord,
  Cockcroft, Woodcock, Sussex, Clitheroe, Penistone, Lightwater, Analu, Putnam, Pauta, Culebro, Cacace, Pedro, Marika, Mariko,
  Maricel, Vergés, Zorro, Chingiz, Peneda, Pollack, Conceição, Cunha, Paulo Pinto, Pau Gasol, Porras, Fodor, Bostan, Cássio, Bichara,
  Connor, Conrad, Constance, Salomé, Salopek, Pétra, Peter, Merdan, Bitar, Culioli, Négrier, Dominique, Monique, Fickert, Fuchs,
  Hurem, Kanako, Wichmann, Arschak, Moses, Schwanz, Titze, Pimentel, Ana Lisa, Tom Assaf, Chris Hitchens, Ben Dover, Nguyễn Văn Cư`);

const RUDE = list(`
  fuck, FUCK YOU, FuckYou, xXfuckXx, motherfucker, f u c k, f.u.c.k, fuuuck, ｆｕｃｋ, fu\u200bck, shit, sh1t, shithead, bullshit,
  b1tch, Bitch 69, asshole, Ass, dickhead, Dick Head, BigDick69, big dick, cock, cocksucker, cunt, nigger, faggot, penis,
  pussy, whore, slut, wanker, Anal, tits, puta, PUT4, puta123, ElPuto, hijo de puta, hijodeputa, mierda, M1erda, pendejo,
  gilipollas, coño, COÑO, cabrón, cabron, verga, maricón, conchetumare, culiao, polla, chingada, Pene, p u t a, la_puta,
  putamadre, puuuta`);

test('real names pass, though they hold a rude word', () => {
  expect([...REAL, ...NAME_LANGUAGES.flatMap(suggestedNames)].filter(isRude)).toEqual([]);
});

test('plainly obscene names are caught in English and Spanish, however they are dressed up', () => {
  expect(RUDE.filter((name) => !isRude(name))).toEqual([]);
});

/** Model-written, and never used to tune the filter. They give the rates in the manual. */
const UNSEEN_INSULTS = list(`
  ass clown, shit lord, fuck school, tiny penis, dirty whore, cock goblin, stupid cunt, hairy balls, nazi boy, kill yourself,
  profe culiao, puta vida, tu culo, mierda seca, gordo maricón, verga larga, perra loca, hijo de perra, pendejo feo, chupa el pico,
  merda total, velha puta, porra louca, teu cu, viado feio, pica grossa, grande bosta, foda demais, corno manso, puta merda,
  grosse pute, sale merde, petit connard, gros cul, salope finie, nique tout, tête de bite, sale enculé, fils de chien, couilles molles,
  du Arsch, fette Hure, Scheiß Schule, dummer Wichser, geile Schlampe, fick die Schule, großer Penis, Kacke Kopf, du Opfer, alte Fotze`);

test.each([
  ['as written', 12, (phrase) => phrase],
  ['without their spaces', 21, (phrase) => phrase.replaceAll(' ', '')],
  ['with a vowel drawn out', 12, (phrase) => phrase.replace(/[aeiou]/, '$&$&$&')],
  ['with digits for letters', 12, (phrase) => phrase.replace('a', '4').replace('e', '3')],
])('of 50 other insults in five languages, %s, at most %i get in', (_how, missed, dress) => {
  expect(UNSEEN_INSULTS.map(dress).filter((phrase) => !isRude(phrase)).length).toBeLessThanOrEqual(missed);
});
