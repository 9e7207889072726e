import de from 'naughty-words/de.json' with { type: 'json' };
import en from 'naughty-words/en.json' with { type: 'json' };
import es from 'naughty-words/es.json' with { type: 'json' };
import fr from 'naughty-words/fr.json' with { type: 'json' };
import pt from 'naughty-words/pt.json' with { type: 'json' };

const words = (text: string): string[] => text.trim().split(/\s+/);

export interface RudeLanguage {
  /** From the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © Shutterstock and its contributors, CC BY 4.0. */
  listed: string[];
  /** What that list lacks. */
  unlisted: string[];
  /** What insults are run together with, as in `bigass` and `putamadre`. */
  fillers: string[];
}

export const RUDE_LANGUAGES: RudeLanguage[] = [
  {
    listed: en,
    unlisted: words('arse dickhead dickface suckmydick fck fuk phuck piss retard wanker hitler'),
    fillers: words(`
      x big fat dumb jack dip horse my your ur you eat suck sucker licker lover head hole face
      bag wad wipe hat boy girl man mr lord king master star super the off`),
  },
  {
    listed: es,
    unlisted: words(`
      puto putita putito ijueputa hijueputa pendeja gilipolla cabrona conchetumare conchetumadre conchatumadre
      conchesumadre culiao culiado culiada culero polla chupapico chupaverga chupamela chinga chingar chingada pene
      pichula follame joder jodete mamaguevo mamahuevo malparido malparida tetas zorra sudaca ojete ctm hdp`),
    fillers: words('x el la los las de del tu mi su soy eres que hijo hija madre come chupa cara gran super'),
  },
  {
    listed: pt,
    unlisted: words('buceta cuzão viado arrombado punheta piroca fdp'),
    fillers: words('x seu sua da do vai se filho filha'),
  },
  { listed: fr, unlisted: words('ntm'), fillers: words('x le ta ton gros grosse sale fils mere du') },
  { listed: de, unlisted: [], fillers: words('x du dein deine sohn kopf') },
];

/** Rude to a list, but also someone's name or an everyday word in one of the five languages. */
export const INNOCENT = words(`
  butt cumming dick kike lolita mong negro santorum semen shota guro quim skeet snatch hooker hardcore domination escort
  suck sucks twinkie xx xxx playboy scat poon
  asesinato asno concha heroína infierno maciza maldito martillo pinche pis trio
  amador aranha ariano bissexual burro cerveja comer cona consolo cu gozar heterosexual homosexual inferno lésbica mama
  pau pinto porras queca saco torneira xana frangoassado homemgay
  bander bite bitte bourré bourrée con conne folle gerbe gerber gueule meuf péter pédé zizi pédale tanche trique ramoner
  bimbo bonze fick fratze ische kimme lümmel möse mufti rosette schiesser
`);

/** Fillers that never come first. */
export const ENDINGS = words('s es y ty ed er ing');

/** No name holds these, so they count inside any word, and across two. */
export const UNMISTAKABLE = words(
  'fuck bitch nigger faggot whore bigdick blowjob mierda pendej putamadre caralho scheiss fotze fickdich',
);
