/** No two of these look alike, and without vowels they spell no words. */
export const KEY_ALPHABET = 'CDFHJKMNPRTVWXY34679';
export const CODE_LENGTH = 6;
export const WATCH_KEY_LENGTH = 16;

const KEY = `[${KEY_ALPHABET}]`;
const WHOLE_KEY = new RegExp(`^(${KEY}{${CODE_LENGTH}}|${KEY}{${WATCH_KEY_LENGTH}})$`);
const KEY_AMONG_WORDS = new RegExp(
  `(?:^| )(${KEY}{${WATCH_KEY_LENGTH}}|${KEY}{${CODE_LENGTH / 2}} ?${KEY}{${CODE_LENGTH / 2}})(?: |$)`,
);

/** A room's code or watch key, from how people type it, or from a link or message that they paste. */
export function readRoomKey(typed: string): string {
  // The last one, since a path prefix may look like another.
  const fromLink = [...typed.matchAll(/\/[rw](?=\/([^/?#\s]+))/gi)].at(-1)?.[1];
  const words = (fromLink ?? typed)
    .normalize('NFKC')
    .replace(/(%[\da-f]{2}|[^\p{L}\p{N}])+/giu, ' ')
    .toUpperCase();
  const joined = words.replaceAll(' ', '');
  return WHOLE_KEY.test(joined) ? joined : (KEY_AMONG_WORDS.exec(words)?.[1]?.replace(' ', '') ?? joined);
}

export function isWatchKey(key: string): boolean {
  return key.length === WATCH_KEY_LENGTH;
}
