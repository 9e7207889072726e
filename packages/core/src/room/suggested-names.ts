import lists from './suggested-names.json' with { type: 'json' };

export type NameLanguage = string;

/**
 * `pnpm words` copies these from the catalogs. A room deals from them as it replays its log, so a language's words,
 * once released, are part of the stored format.
 */
const LISTS: Record<NameLanguage, typeof lists.en> = lists;

export const NAME_LANGUAGES = Object.keys(LISTS);

/** Every room knows these. It knows a later one once its log has named it, so that adding one changes no replay. */
export const FIRST_NAME_LANGUAGES = ['en', 'es'];

/** An earlier release exported this. */
export const NAME_PARTS = { en: partsOf('en'), es: partsOf('es') };

function partsOf(language: NameLanguage): [firsts: string[], seconds: string[]] {
  const { adjectives, animals, isAnimalFirst } = LISTS[language] ?? lists.en;
  return isAnimalFirst ? [animals.split(' '), adjectives.split(' ')] : [adjectives.split(' '), animals.split(' ')];
}

export function suggestedNames(language: NameLanguage): string[] {
  const [firsts, seconds] = partsOf(language);
  return firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));
}

export function isSuggestedName(name: string, house?: { language: NameLanguage; languages?: NameLanguage[] }): boolean {
  const known = [...FIRST_NAME_LANGUAGES, house?.language ?? 'en', ...(house?.languages ?? [])];
  return known.some((language) => suggestedNames(language).includes(name));
}

/** The same animal with the same adjective. A name that was not suggested stays as it is. */
export function suggestedNameIn(language: NameLanguage, name: string): string {
  const from = NAME_LANGUAGES.find((other) => suggestedNames(other).includes(name));
  if (!from || !LISTS[language]) return name;
  const at = suggestedNames(from).indexOf(name);
  const side = lists.en.animals.split(' ').length;
  const isTurned = LISTS[from]?.isAnimalFirst !== LISTS[language].isAnimalFirst;
  return suggestedNames(language)[isTurned ? (at % side) * side + Math.floor(at / side) : at] ?? name;
}
