import { language } from '../language/language.ts';
import { type Day, isDay } from '../shell/days.ts';

export function wordDay(day: Day, form: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language.value, { ...form, timeZone: 'UTC' });
}

/** A date in words, and any other seed as it is. */
export function wordSeed(seed: string): string {
  return isDay(seed) ? wordDay(seed, { dateStyle: 'full' }) : seed;
}
