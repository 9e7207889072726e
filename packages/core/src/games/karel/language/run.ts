import { isInTrap, type World } from '../world.ts';
import { EarlierFunctions } from './functions.ts';
import { Interpreter, type OutputLine } from './interpreter.ts';
import type { KarelFunction, Mistake, Span } from './syntax.ts';

export interface Run {
  ok: true;
  world: World;
  output: OutputLine[];
  steps: number;
  /** How many statements are written in the source. */
  length: number;
  /** The functions that the source defines. */
  defined: KarelFunction[];
  /** The functions from earlier runs that it called. */
  borrowed: (KarelFunction & { length: number })[];
}

/** Nothing ran. The codes are those that the room answers with. */
export type RunRefusal = { ok: false; error: 'bad-program'; detail: Mistake } | { ok: false; error: 'trapped' };

export interface TraceStep {
  /** The statement that ran. For a function from an earlier run, the call to it. */
  at: Span;
  /** After the step. Whatever did not change is the same object as in the step before. */
  world: World;
  printed: OutputLine | undefined;
}

/** The mistake that the room would refuse `source` for. */
export function checkProgram(source: string, functions: readonly KarelFunction[]): Mistake | undefined {
  const parsed = new EarlierFunctions(functions).parse(source);
  return parsed.ok ? undefined : parsed.mistake;
}

/** Pure, so a client that traces a run with `onStep` sees just what the server decides. It may stop early. */
export function runProgram(
  source: string,
  world: World,
  functions: readonly KarelFunction[],
  onStep?: (step: TraceStep) => void,
  steps = Number.POSITIVE_INFINITY,
): Run | RunRefusal {
  const earlier = new EarlierFunctions(functions);
  const parsed = earlier.parse(source);
  if (!parsed.ok) return { ok: false, error: 'bad-program', detail: parsed.mistake };
  if (isInTrap(world)) return { ok: false, error: 'trapped' };

  const { board, robot, bag, status } = world;
  const interpreter = new Interpreter(parsed.program, earlier, { board, robot, bag, status });
  const { output } = interpreter;
  let linesSeen = 0;
  for (let taken = 0; taken < steps; taken++) {
    const at = interpreter.step();
    if (!at) break;
    onStep?.({ at, world: interpreter.world, printed: output[linesSeen] });
    linesSeen = output.length;
  }
  return {
    ok: true,
    world: interpreter.world,
    output,
    steps: interpreter.steps,
    length: parsed.program.length,
    defined: [...parsed.program.definitions.values()].map(({ name, source }) => ({ name, source })),
    borrowed: earlier.called().map(({ name, source, length }) => ({ name, source, length })),
  };
}
