import { computed, effect } from '@preact/signals';
import { remembered } from '../browser/remembered.ts';
import { language, speak, withWords } from './catalogs.ts';

/** The build finds these from the catalogs. */
declare const LANGUAGES: Record<string, string>;
declare const LONG_WORDS: string;

/** What each language calls itself, by its tag. */
export const languages = LANGUAGES;

const tags = Object.keys(languages);
const chosen = remembered('chosenLanguage', earlierChoice(), 'preference');

/** The language that was chosen, or else the browser's. It is known before its words have come. */
export const wantedLanguage = computed(() =>
  [...tags, LONG_WORDS].includes(chosen.value) ? chosen.value : browsersAmong(tags),
);

export async function startSpeaking(): Promise<void> {
  await speak(wantedLanguage.peek()).catch(() => withWords());
  effect(() => {
    document.documentElement.lang = language.value;
  });
}

export async function chooseLanguage(tag: string): Promise<void> {
  chosen.value = tag;
  await speak(tag);
}

function browsersAmong(offered: string[]): string {
  const base = (tag: string): string | undefined => tag.split('-')[0];
  const matches = navigator.languages.flatMap((asked) => [
    ...offered.filter((tag) => tag === asked),
    ...offered.filter((tag) => base(tag) === base(asked)),
  ]);
  return matches[0] ?? 'en';
}

/** `language` was stored on a first visit, chosen or not. It was a choice if the browser would have given the other. */
function earlierChoice(): string {
  const stored = remembered<string | null>('language', null, 'preference', '').peek();
  return stored && stored !== browsersAmong(['en', 'es']) ? stored : '';
}
