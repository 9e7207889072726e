import { keyOf } from './language/names.ts';
import type { Run } from './language/run.ts';
import { LIMITS } from './limits.ts';
import { withPlainLineEnds } from './typed-text.ts';

/** What a player ran since their last reset, up to their win, as the results show it. */
export interface ShownProgram {
  /** The runs in order, each on a new line. */
  source: string;
  /** Whether the beginning of `source` was dropped. `steps` and `length` still count it. */
  cut: boolean;
  steps: number;
  /** How many statements are written in it. */
  length: number;
}

export interface Attempt {
  program: ShownProgram;
  /** The keys of the functions whose definitions it holds. */
  defines: readonly string[];
}

export const NEW_ATTEMPT: Attempt = { program: { source: '', cut: false, steps: 0, length: 0 }, defines: [] };

/** A function from before the reset is written in when it is first called, or `solve()` could be a whole program. */
export function attemptWith({ program, defines }: Attempt, source: string, run: Run): Attempt {
  const borrowed = run.borrowed.filter(({ name }) => !defines.includes(keyOf(name)));
  const parts = [program.source, ...borrowed.map((kept) => kept.source), withPlainLineEnds(source).trim()];
  const whole = parts.filter((part) => part !== '').join('\n');
  const excess = whole.length - LIMITS.recordLength;
  return {
    program: {
      source: excess > 0 ? whole.slice(whole.indexOf('\n', excess - 1) + 1) : whole,
      cut: program.cut || excess > 0,
      steps: program.steps + run.steps,
      length: borrowed.reduce((sum, { length }) => sum + length, program.length + run.length),
    },
    defines: [...new Set([...defines, ...[...borrowed, ...run.defined].map(({ name }) => keyOf(name))])],
  };
}

/** How far the attempt has gone, if it is this very source and nothing else. */
export function stepsTakenOf({ program }: Attempt, source: string): number | undefined {
  return !program.cut && program.source === withPlainLineEnds(source).trim() ? program.steps : undefined;
}
