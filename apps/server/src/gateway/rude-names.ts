import { remove as toPlainLetters } from 'confusables';
import { ENDINGS, INNOCENT, RUDE_LANGUAGES, UNMISTAKABLE } from './rude-words.ts';

/** More letters than any name that a room takes. */
const MAX_LENGTH = 100;
/** A shorter word turns up by chance inside names, and across two of them. */
const LONG_ENOUGH = 8;
/** A rude word of this length counts at either end of one that has as many letters again, as in `tetasricas`. */
const HALF_A_PHRASE = 5;
const LEET: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i' };

interface Language {
  rude: Set<string>;
  fillers: Set<string>;
}

const spellingOf = (phrase: string): string => wordsOf(plain(phrase)).join('');
const innocent = new Set(INNOCENT.map(spellingOf));
const languages = RUDE_LANGUAGES.map(({ listed, unlisted, fillers }): Language => {
  const spellings = [...listed.filter((entry) => !/[\d&]/.test(entry)), ...unlisted].map(spellingOf);
  return { rude: new Set(spellings.filter((word) => word && !innocent.has(word))), fillers: new Set(fillers) };
});
const rudeFrom = (least: number): string[] =>
  languages.flatMap(({ rude }) => [...rude].filter(({ length }) => length >= least));
const rudeAnywhere = [...UNMISTAKABLE, ...rudeFrom(LONG_ENOUGH)];
const rudeAtAnEnd = rudeFrom(HALF_A_PHRASE);

/** Whether a name is plainly obscene in English, Spanish, Portuguese, French or German. Real names come first. */
export function isRude(typed: string): boolean {
  const name = plain(typed.slice(0, MAX_LENGTH * 3)).slice(0, MAX_LENGTH);
  const unleeted = name
    .replace(/(?<=[a-z])\d{2,}\b/gi, '')
    .replace(/[013457@$]|!(?=[a-z])/gi, (sign) => LEET[sign] ?? sign);
  const readings = [name, unleeted].flatMap((text) => [
    text,
    ...['$1', '$1$1'].map((kept) => text.replace(/(\w)\1{2,}/gi, kept)),
  ]);
  return [...new Set(readings)].map(wordsOf).some((words) => {
    const joined = words.join('');
    return rudeAnywhere.some((word) => joined.includes(word)) || words.some(isRudeWord);
  });
}

/** Without accents, lookalikes or unseen characters. `ñ` is a letter of its own. */
function plain(text: string): string {
  const bare = text
    .normalize('NFKD')
    .replace(/n\u0303/gi, 'ny')
    .replaceAll('ß', 'ss')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  return bare.replace(/\P{ASCII}/gu, toPlainLetters);
}

/** `f u c k` is one word, and `BigDick` is two. */
function wordsOf(text: string): string[] {
  const spelledOut = text.replaceAll('_', ' ').replace(/(?<=\b[a-z])\W+(?=[a-z]\b)/gi, '');
  return (
    spelledOut
      .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

function isRudeWord(word: string): boolean {
  if (innocent.has(word)) return false;
  const isAtAnEnd = (rude: string): boolean =>
    word.length >= rude.length + HALF_A_PHRASE && (word.startsWith(rude) || word.endsWith(rude));
  // In one language at a time: `Wankel` is not `wank` and `el`.
  return rudeAtAnEnd.some(isAtAnEnd) || languages.some((language) => isMadeOfRudeWords(word, language));
}

/** From its first letter to its last, of rude words and fillers, and not of fillers alone. So `Georgy` is not. */
function isMadeOfRudeWords(word: string, { rude, fillers }: Language): boolean {
  // For each length that can be so spelled, whether it can be with a rude word.
  const spelled = new Map([[0, false]]);
  for (let end = 1; end <= word.length; end++) {
    for (const [start, hasRudeWord] of [...spelled]) {
      const part = word.slice(start, end);
      const isFiller = fillers.has(part) || (start > 0 && ENDINGS.includes(part));
      if (isFiller || rude.has(part)) spelled.set(end, spelled.get(end) || hasRudeWord || rude.has(part));
    }
  }
  return spelled.get(word.length) === true;
}
