import { LIMITS } from '../limits.ts';
import { withPlainLineEnds } from '../typed-text.ts';
import { type Token, tokenize } from './lexer.ts';
import { BUILT_INS, isTestName, keyOf, nearestName, TEST_NAMES } from './names.ts';
import {
  type Block,
  type Condition,
  type Definition,
  type Program,
  type Rejected,
  rejected,
  type Span,
  type Statement,
} from './syntax.ts';
import { Rejection, TokenReader } from './token-reader.ts';

export type Parsed = { ok: true; program: Program } | Rejected;

/** Gives the program or its first mistake. It may call the functions it defines, and those in `earlierNames`. */
export function parse(typed: string, earlierNames: readonly string[]): Parsed {
  const source = withPlainLineEnds(typed);
  const limit = LIMITS.sourceLength;
  if (source.length > limit) return rejected({ code: 'too-long', limit }, spanAfter(source.slice(0, limit)));
  try {
    return { ok: true, program: new Parser(source, earlierNames).program() };
  } catch (error) {
    if (error instanceof Rejection) return error.result;
    throw error;
  }
}

function spanAfter(text: string): Span {
  return { line: text.split('\n').length, column: text.length - text.lastIndexOf('\n'), length: 1 };
}

class Parser {
  readonly #source: string;
  readonly #tokens: TokenReader;
  /** The name at the head of each definition. */
  readonly #heads: Set<Token>;
  /** The names of the functions that may be called, by key. */
  readonly #callable: Map<string, string>;
  readonly #definitions = new Map<string, Definition>();
  #statementCount = 0;

  constructor(source: string, earlierNames: readonly string[]) {
    this.#source = source;
    const tokens = tokenize(source);
    this.#tokens = new TokenReader(tokens);
    // Looked up first, so that a function may be called above its definition.
    this.#heads = new Set(tokens.filter(startsDefinition));
    const defined = [...this.#heads].map(({ text }) => text);
    this.#callable = new Map([...earlierNames, ...defined].map((name) => [keyOf(name), name]));
  }

  program(): Program {
    const main = this.#statements(0);
    if (this.#tokens.next.kind !== 'end') throw this.#tokens.unexpected('statement');
    return { main, definitions: this.#definitions, length: this.#statementCount };
  }

  #statements(depth: number): Block {
    const statements: Statement[] = [];
    while (this.#tokens.next.kind !== 'end' && this.#tokens.next.text !== '}') {
      if (this.#tokens.accept(';')) continue;
      if (this.#heads.has(this.#tokens.next)) this.#define(depth);
      else statements.push(this.#statement(depth));
      this.#tokens.expectSeparator();
    }
    return statements;
  }

  #block(depth: number): Block {
    const opening = this.#tokens.expect('{');
    this.#checkDepth(depth, opening);
    const statements = this.#statements(depth);
    if (!this.#tokens.accept('}')) throw new Rejection({ code: 'unclosed-block' }, opening);
    return statements;
  }

  #define(depth: number): void {
    const at = this.#name();
    const name = at.text;
    if (BUILT_INS.has(keyOf(name))) throw new Rejection({ code: 'name-taken', name }, at);
    if (depth > 0) throw new Rejection({ code: 'nested-function', name }, at);
    if (this.#definitions.has(keyOf(name))) throw new Rejection({ code: 'defined-twice', name }, at);
    this.#emptyBrackets();
    const countBefore = this.#statementCount;
    const body = this.#block(1);
    const source = this.#source.slice(at.offset, this.#tokens.last.offset + 1);
    this.#definitions.set(keyOf(name), { name, source, at, body, length: this.#statementCount - countBefore });
  }

  #statement(depth: number): Statement {
    this.#statementCount++;
    const at = this.#tokens.next;
    const builtIn = BUILT_INS.get(keyOf(at.text));
    if (at.text === '!' || isTestName(builtIn)) return { kind: 'test', at, condition: this.#condition() };
    if (at.kind !== 'name' || builtIn === 'else') throw this.#tokens.unexpected('statement');
    this.#name();
    switch (builtIn) {
      case 'if': {
        const condition = this.#bracketed(() => this.#condition());
        return { kind: 'if', at, condition, body: this.#block(depth + 1), otherwise: this.#otherwise(depth) };
      }
      case 'while': {
        const condition = this.#bracketed(() => this.#condition());
        return { kind: 'while', at, condition, body: this.#block(depth + 1) };
      }
      case 'repeat':
        return { kind: 'repeat', at, times: this.#bracketed(() => this.#number()), body: this.#block(depth + 1) };
      case 'move': {
        const times = this.#bracketed(() => (this.#isArgumentNext() ? this.#number() : 1));
        return { kind: 'action', at, action: builtIn, times };
      }
      case 'showInformation':
        this.#emptyBrackets();
        return { kind: 'information', at };
      case undefined:
        if (!this.#callable.has(keyOf(at.text))) throw this.#unknown(at);
        this.#emptyBrackets();
        return { kind: 'call', at, key: keyOf(at.text) };
      default:
        this.#emptyBrackets();
        return { kind: 'action', at, action: builtIn, times: 1 };
    }
  }

  #otherwise(depth: number): Block {
    if (!this.#tokens.accept('else')) return [];
    return keyOf(this.#tokens.next.text) === 'if' ? [this.#statement(depth + 1)] : this.#block(depth + 1);
  }

  /** A test behind any number of `!` and brackets. A loop reads them, so that they cannot exhaust the stack. */
  #condition(): Condition {
    let [negated, brackets] = [false, 0];
    for (;;) {
      if (this.#tokens.accept('!')) negated = !negated;
      else if (this.#tokens.accept('(')) this.#checkDepth(++brackets, this.#tokens.last);
      else break;
    }
    if (this.#tokens.next.kind !== 'name') throw this.#tokens.missing('test');
    const at = this.#name();
    const test = BUILT_INS.get(keyOf(at.text));
    if (!isTestName(test)) {
      const code = test || this.#callable.has(keyOf(at.text)) ? 'not-a-test' : 'unknown-name';
      throw new Rejection({ code, name: at.text, nearest: nearestName(at.text, TEST_NAMES) }, at);
    }
    this.#emptyBrackets();
    for (; brackets > 0; brackets--) this.#tokens.expect(')');
    return { test, negated };
  }

  #name(): Token {
    const token = this.#tokens.take();
    const limit = LIMITS.nameLength;
    if (token.length > limit) throw new Rejection({ code: 'name-too-long', limit }, token);
    return token;
  }

  #number(): number {
    const token = this.#tokens.take();
    if (!/^\d+$/.test(token.text)) throw new Rejection({ code: 'not-whole-number' }, token);
    return Number(token.text);
  }

  #bracketed<Inside>(read: () => Inside): Inside {
    this.#tokens.expect('(');
    const inside = read();
    this.#tokens.expect(')');
    return inside;
  }

  #emptyBrackets(): void {
    this.#tokens.expect('(');
    this.#tokens.expect(')');
  }

  #checkDepth(depth: number, at: Span): void {
    if (depth > LIMITS.nesting) throw new Rejection({ code: 'too-deep', limit: LIMITS.nesting }, at);
  }

  #isArgumentNext(): boolean {
    return ![')', ';', ''].includes(this.#tokens.next.text);
  }

  #unknown(at: Token): Rejection {
    const nearest = nearestName(at.text, [...BUILT_INS.values(), ...this.#callable.values()]);
    return new Rejection({ code: 'unknown-name', name: at.text, nearest }, at);
  }
}

function startsDefinition(token: Token, index: number, tokens: readonly Token[]): boolean {
  const hasShape = token.kind === 'name' && ['(', ')', '{'].every((text, at) => tokens[index + 1 + at]?.text === text);
  return hasShape && !['if', 'while', 'repeat'].includes(keyOf(token.text));
}
