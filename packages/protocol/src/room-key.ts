/** No two of these look alike, and without vowels they spell no words. */
export const KEY_ALPHABET = 'CDFHJKMNPRTVWXY34679';
export const CODE_LENGTH = 6;
export const WATCH_KEY_LENGTH = 16;

/** A room's code or watch key, from how people type it or from a pasted link. */
export function readRoomKey(typed: string): string {
  // The last one, since a path prefix may look like another.
  const fromLink = [...typed.matchAll(/\/[rw](?=\/([^/?#\s]+))/gi)].at(-1)?.[1];
  return (fromLink ?? typed)
    .normalize('NFKC')
    .replace(/%20|[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}

export function isWatchKey(key: string): boolean {
  return key.length === WATCH_KEY_LENGTH;
}
