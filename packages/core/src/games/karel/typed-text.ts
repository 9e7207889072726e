export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/**
 * Turns the full-width forms of a Chinese keyboard into ASCII, and the invisible characters that come along with a
 * paste into spaces. Every character keeps its place.
 */
export function withPlainCharacters(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/\p{Cf}|\ufe0e|\ufe0f/gu, blank);
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}
