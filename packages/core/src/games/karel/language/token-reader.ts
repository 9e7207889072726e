import type { Token } from './lexer.ts';
import { keyOf } from './names.ts';
import { type Expected, type Problem, type Rejected, rejected, type Span } from './syntax.ts';

/** Unwinds the parser at the first mistake. `parse` catches it. */
export class Rejection extends Error {
  readonly result: Rejected;

  constructor(problem: Problem, at: Span, stuck?: Rejected['stuck']) {
    super(problem.code);
    this.result = { ...rejected(problem, at), ...(stuck && { stuck }) };
  }
}

/** The parser's place among the tokens. */
export class TokenReader {
  readonly #tokens: readonly Token[];
  #position = 0;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  get next(): Token {
    return this.#tokenAt(this.#position);
  }

  get last(): Token {
    return this.#tokenAt(this.#position - 1);
  }

  take(): Token {
    return this.#tokenAt(this.#position++);
  }

  /** Takes the next token if it is this symbol or keyword. */
  accept(key: string): boolean {
    const isNext = keyOf(this.next.text) === key;
    if (isNext) this.#position++;
    return isNext;
  }

  expect(symbol: '(' | ')' | '{'): Token {
    if (this.next.text !== symbol) throw this.missing(symbol);
    return this.take();
  }

  /** A statement ends at a `;`, a closing brace, or the end of its line. */
  expectSeparator(): void {
    const isSeparated = this.#isAtLineEnd() || this.last.text === '}' || [';', '}'].includes(this.next.text);
    if (!isSeparated) throw this.missing(';');
  }

  /** What is missing at the end of a line is marked on that line, not on the next. */
  missing(expected: Expected): Rejection {
    if (!this.#isAtLineEnd()) return this.unexpected(expected);
    return new Rejection({ code: 'expected', expected }, this.last, { index: this.#position, expected });
  }

  /** The next token stands where something else should. */
  unexpected(expected: Expected): Rejection {
    const { kind, text } = this.next;
    const isStray = kind === 'symbol' && !'(){};!'.includes(text);
    return new Rejection(
      isStray ? { code: 'unknown-symbol', symbol: text } : { code: 'expected', expected },
      this.next,
      { index: this.#position, expected },
    );
  }

  #isAtLineEnd(): boolean {
    return this.next.kind === 'end' || this.next.line > this.last.line;
  }

  #tokenAt(position: number): Token {
    return this.#tokens[position] ?? (this.#tokens.at(-1) as Token);
  }
}
