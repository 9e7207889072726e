import { language } from './catalogs.ts';

export { language };

/** "Ana, Bo and Cy", or with `disjunction`, "Ana, Bo or Cy". */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(language.value, { type }).format(items);
}

/** Keeps a name written right to left from reordering the sentence around it. In markup, use `Name`. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** As a clock shows it: 2:05. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A chat app fetches a link's preview with no language of its own, so the link names the sender's. */
export function withLanguage(link: string): string {
  const url = new URL(link);
  if (language.value !== 'en') url.searchParams.set('lang', language.value);
  return url.href;
}
