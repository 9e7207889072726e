import { signal } from '@preact/signals';

/** What follows the `#`: a plaza's id, `endless-` and a grade, or nothing for the map. */
export const stop = signal(location.hash.slice(1));

/** A bare `#` would be read against the page's base, and lead home. */
export function linkTo(next: string | number): string {
  return `${location.pathname}${location.search}#${next}`;
}

export function go(next: string | number): void {
  location.assign(linkTo(next));
}

addEventListener('hashchange', () => {
  stop.value = location.hash.slice(1);
});
