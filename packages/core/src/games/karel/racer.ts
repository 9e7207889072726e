import type { Ms, PlayerId } from '../../game.ts';
import { type Attempt, attemptWith, NEW_ATTEMPT, type ShownProgram } from './attempt.ts';
import { withFunctions } from './language/functions.ts';
import type { Run } from './language/run.ts';
import type { KarelFunction } from './language/syntax.ts';
import type { Track } from './replay.ts';
import { resetWorld, rocksLeft, type World } from './world.ts';

/** One player's part of the match. A win fixes all but `world` and `functions`: the robot stays free to move. */
export interface Racer {
  readonly player: PlayerId;
  readonly world: World;
  readonly functions: readonly KarelFunction[];
  /** The fewest since their last reset, so that trying a program out never costs a place. */
  readonly rocksLeft: number;
  readonly wonAt: Ms | null;
  readonly attempt: Attempt;
  /** What the results show while `attempt` is empty. */
  readonly lastProgram?: ShownProgram;
  /** From their first move. */
  readonly track?: Track;
}

export function newRacer(player: PlayerId, start: World): Racer {
  return { player, world: start, functions: [], rocksLeft: rocksLeft(start), wonAt: null, attempt: NEW_ATTEMPT };
}

export function hasWon(racer: Racer): boolean {
  return racer.wonAt !== null;
}

export function programOf({ attempt: { program }, lastProgram }: Racer): ShownProgram {
  return program.source === '' ? (lastProgram ?? program) : program;
}

export function afterRun(racer: Racer, source: string, run: Run, now: Ms): Racer {
  const moved = { ...racer, world: run.world, functions: withFunctions(racer.functions, run.defined) };
  if (hasWon(racer)) return moved;
  return {
    ...moved,
    rocksLeft: Math.min(racer.rocksLeft, rocksLeft(run.world)),
    wonAt: run.world.status === 'won' ? now : null,
    attempt: attemptWith(racer.attempt, source, run),
  };
}

/** Back at the start for a new attempt, with their score as it was. */
export function atStart(racer: Racer, start: World): Racer {
  const moved = { ...racer, world: resetWorld(racer.world, start) };
  return hasWon(racer) ? moved : { ...moved, attempt: NEW_ATTEMPT, lastProgram: programOf(racer) };
}

export function afterReset(racer: Racer, start: World): Racer {
  return { ...atStart(racer, start), rocksLeft: hasWon(racer) ? racer.rocksLeft : rocksLeft(start) };
}

/** Winners by time, then the rest by the rocks they have left. */
export function byProgress(a: Racer, b: Racer): number {
  return a.wonAt !== null && b.wonAt !== null ? a.wonAt - b.wonAt : a.rocksLeft - b.rocksLeft;
}
