export const NAME_LANGUAGES = ['en', 'es'] as const;
export type NameLanguage = (typeof NAME_LANGUAGES)[number];

/** First and second words. A room deals names from these as it replays its log, so they are part of the stored format. */
export const NAME_PARTS: Record<NameLanguage, [string[], string[]]> = {
  en: [
    ['Brave', 'Sneaky', 'Loud', 'Lucky', 'Rowdy', 'Swift', 'Jolly', 'Bold', 'Fuzzy', 'Mighty', 'Sunny', 'Wily'],
    ['Hen', 'Llama', 'Puma', 'Condor', 'Otter', 'Fox', 'Quail', 'Goose', 'Pudu', 'Owl', 'Duck', 'Gull'],
  ],
  es: [
    ['Gallina', 'Llama', 'Puma', 'Cóndor', 'Nutria', 'Zorro', 'Perdiz', 'Ganso', 'Pudú', 'Búho', 'Pato', 'Loro'],
    ['Veloz', 'Audaz', 'Feliz', 'Rebelde', 'Tenaz', 'Alegre', 'Sagaz', 'Genial', 'Feroz', 'Ágil', 'Libre', 'Leal'],
  ],
};

export function suggestedNames(language: NameLanguage): string[] {
  const [firsts, seconds] = NAME_PARTS[language];
  return firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));
}

export function isSuggestedName(name: string): boolean {
  return NAME_LANGUAGES.some((language) => suggestedNames(language).includes(name));
}
