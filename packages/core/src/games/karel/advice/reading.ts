import type { Token } from '../language/lexer.ts';
import { BUILT_INS, isTestName, keyOf } from '../language/names.ts';
import type { Span } from '../language/syntax.ts';
import type { Cause } from './sentences.ts';

export interface Advice extends Span {
  cause: Cause;
  /** What was written at that place, or the limit that was passed. */
  word: string;
  /** Code that the sentence offers, where it depends on the program. */
  example: string;
}

/** A program's tokens, to be read in any direction. Before the first and after the last there is only the end. */
export class Reading {
  readonly tokens: readonly Token[];

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  token(index: number): Token {
    return this.tokens[index] ?? (this.tokens.at(-1) as Token);
  }

  key(index: number): string {
    return keyOf(this.token(index).text);
  }

  indexAt({ line, column }: Span): number {
    return this.tokens.findIndex((token) => token.line === line && token.column === column);
  }

  isTest(index: number): boolean {
    return isTestName(BUILT_INS.get(this.key(index)));
  }

  continuesLine(index: number): boolean {
    return this.token(index).kind !== 'end' && this.token(index).line === this.token(index - 1).line;
  }

  /** From this token to the end of its line, in lower case, with a space between tokens. */
  restOfLine(index: number): string {
    const { line } = this.token(index);
    const rest = this.tokens.slice(index).filter((token) => token.line === line);
    return keyOf(rest.map(({ text }) => text).join(' ')).trim();
  }

  /** The innermost bracket or brace that is still open before `index`, or -1. */
  openedBefore(index: number, [opening, closing]: string): number {
    let depth = 0;
    for (let before = index - 1; before >= 0; before--) {
      if (this.key(before) === closing) depth++;
      if (this.key(before) === opening && depth-- === 0) return before;
    }
    return -1;
  }

  /** The word that the block or brackets at `index` belong to: `if` for the brace of `if (…) {`. */
  ownerOf(index: number): string {
    return this.key((this.key(index - 1) === ')' ? this.openedBefore(index - 1, '()') : index) - 1);
  }

  advise(cause: Cause, index: number, example = ''): Advice {
    const { line, column, length, text } = this.token(index);
    return { cause, word: text, example, line, column, length };
  }
}
