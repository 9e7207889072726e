import type { ActionName, TestName } from '../commands.ts';

/** A stretch of one line of source. Lines and columns count from 1, as editors do. */
export interface Span {
  line: number;
  column: number;
  length: number;
}

export interface Condition {
  test: TestName;
  negated: boolean;
}

export type Block = readonly Statement[];

export type Statement = { at: Span } & (
  | { kind: 'action'; action: ActionName; times: number }
  | { kind: 'information' }
  | { kind: 'test'; condition: Condition }
  | { kind: 'call'; key: string }
  | { kind: 'if'; condition: Condition; body: Block; otherwise: Block }
  | { kind: 'while'; condition: Condition; body: Block }
  | { kind: 'repeat'; times: number; body: Block }
);

/** A player's function, as it is kept between runs. `source` is the whole definition. */
export interface KarelFunction {
  name: string;
  source: string;
}

export interface Definition extends KarelFunction {
  at: Span;
  body: Block;
  /** How many statements are written in it. */
  length: number;
}

export interface Program {
  main: Block;
  /** By `keyOf` their names. */
  definitions: ReadonlyMap<string, Definition>;
  /** How many statements are written in it, functions included. */
  length: number;
}

export type Expected = '(' | ')' | '{' | ';' | 'statement' | 'test';

export type Problem =
  | { code: 'unknown-name' | 'not-a-test'; name: string; nearest: string }
  | { code: 'name-taken' | 'defined-twice' | 'nested-function'; name: string }
  | { code: 'unknown-symbol'; symbol: string }
  | { code: 'expected'; expected: Expected }
  | { code: 'not-whole-number' | 'unclosed-block' }
  | { code: 'too-long' | 'too-deep' | 'name-too-long' | 'too-many-functions' | 'functions-too-long'; limit: number };

/** Why a program cannot run, and where. */
export type Mistake = Problem & Span;

export interface Rejected {
  ok: false;
  mistake: Mistake;
  /** If the parser met the wrong token: which, and what it wanted there. */
  stuck?: { index: number; expected: Expected };
}

export function rejected(problem: Problem, { line, column, length }: Span): Rejected {
  return { ok: false, mistake: { ...problem, line, column, length } };
}
