import { language } from '../language/language.ts';
import { type Day, isDay } from '../shell/days.ts';
import { today } from '../shell/diary.ts';

export function wordDay(day: Day, form: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language.value, { ...form, timeZone: 'UTC' });
}

/** A date in words, and any other seed as it is. */
export function wordSeed(seed: string): string {
  if (!isDay(seed)) return seed;
  const isThisYear = seed.slice(0, 4) === today.value.slice(0, 4);
  return wordDay(seed, { weekday: 'long', month: 'long', day: 'numeric', ...(!isThisYear && { year: 'numeric' }) });
}
