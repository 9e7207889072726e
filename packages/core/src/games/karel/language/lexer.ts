import { withPlainCharacters } from '../typed-text.ts';
import type { Span } from './syntax.ts';

export interface Token extends Span {
  kind: 'name' | 'number' | 'symbol' | 'end';
  text: string;
  offset: number;
}

/** A comment, a name, a number or any other visible character. Signs and fractions are taken in to be refused whole. */
const TOKEN = /(\/\/.*)|([\p{L}_][\p{L}\p{M}\d_]*)|(-?\d[\d.,]*)|\S/gsu;

/** Never fails: a character that the language has no use for is a `symbol` too. The last token is the `end`. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let [line, lineStart] = [0, 0];
  const add = (kind: Token['kind'], text: string, index: number): void => {
    tokens.push({ kind, text, offset: lineStart + index, line, column: index + 1, length: text.length });
  };
  const lines = withPlainCharacters(source).split('\n');
  for (const characters of lines) {
    line++;
    for (let match = TOKEN.exec(characters); match; match = TOKEN.exec(characters)) {
      const [text, comment, name, number] = match;
      if (!comment) add(name ? 'name' : number ? 'number' : 'symbol', text, match.index);
    }
    if (line === lines.length) add('end', '', characters.length);
    lineStart += characters.length + 1;
  }
  return tokens;
}
