import { remove as toPlainLetters } from 'confusables';

const MAX_LENGTH = 24;
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0]+/gu;
const CONTROLS = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const PILED_ACCENTS = /(\p{M}{3})\p{M}+/gu;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{M}\s]/gu;
const graphemes = new Intl.Segmenter('en');

const charactersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);
const pairsOf = (firsts: string, seconds: string): string[] =>
  firsts.split(' ').flatMap((first) => seconds.split(' ').map((second) => `${first} ${second}`));

export const BOT_NAMES = 'Yema Clara Tortilla Merengue Flan Cáscara Ponche Natilla Paila Suflé'.split(' ');

export const SUGGESTED = {
  en: pairsOf(
    'Brave Sneaky Loud Lucky Rowdy Swift Jolly Bold Fuzzy Mighty Sunny Wily',
    'Hen Llama Puma Condor Otter Fox Quail Goose Pudu Owl Duck Gull',
  ),
  es: pairsOf(
    'Gallina Llama Puma Cóndor Nutria Zorro Perdiz Ganso Pudú Búho Pato Loro',
    'Veloz Audaz Feliz Rebelde Tenaz Alegre Sagaz Genial Feroz Ágil Libre Leal',
  ),
};

export const isSuggested = (name: string): boolean => SUGGESTED.en.includes(name) || SUGGESTED.es.includes(name);

export function cleanName(typed: string): string | undefined {
  if (typed.length > MAX_LENGTH * 12) return undefined;
  const visible = typed.replace(CONTROLS, (control) => ('\t\r\n'.includes(control) ? ' ' : ''));
  const words = visible.normalize().replace(PILED_ACCENTS, '$1').split(BLANKS);
  const name = words.filter((word) => word.replace(UNSEEN, '') !== '').join(' ');
  return name !== '' && charactersOf(name).length <= MAX_LENGTH ? name : undefined;
}

export function distinctName(name: string, taken: string[]): string {
  const looks = new Set(taken.map(lookOf));
  let candidate = name;
  for (let number = 2; looks.has(lookOf(candidate)); number++) {
    const kept = charactersOf(name).slice(0, MAX_LENGTH - ` ${number}`.length);
    candidate = `${kept.join('').trimEnd()} ${number}`;
  }
  return candidate;
}

function lookOf(name: string): string {
  const plain = toPlainLetters(name.normalize('NFKD').replace(UNSEEN, '')).toLowerCase();
  return plain.replace(/[i1|]/g, 'l').replaceAll('0', 'o').replaceAll('rn', 'm');
}
