import type { Ms, PlayerId } from '../../game.ts';
import { type Attempt, attemptWith, NEW_ATTEMPT } from './attempt.ts';
import { withFunctions } from './language/functions.ts';
import type { Run } from './language/run.ts';
import type { KarelFunction } from './language/syntax.ts';
import { resetWorld, rocksLeft, type World } from './world.ts';

/** One player's part of the match. A win fixes `rocksLeft`, `wonAt` and `attempt`; the robot stays free to move. */
export interface Racer {
  readonly player: PlayerId;
  readonly world: World;
  readonly functions: readonly KarelFunction[];
  readonly rocksLeft: number;
  readonly wonAt: Ms | null;
  readonly attempt: Attempt;
}

export function newRacer(player: PlayerId, start: World): Racer {
  return { player, world: start, functions: [], rocksLeft: rocksLeft(start), wonAt: null, attempt: NEW_ATTEMPT };
}

export function hasWon(racer: Racer): boolean {
  return racer.wonAt !== null;
}

export function afterRun(racer: Racer, source: string, run: Run, now: Ms): Racer {
  const moved = { ...racer, world: run.world, functions: withFunctions(racer.functions, run.defined) };
  if (hasWon(racer)) return moved;
  return {
    ...moved,
    rocksLeft: rocksLeft(run.world),
    wonAt: run.world.status === 'won' ? now : null,
    attempt: attemptWith(racer.attempt, source, run),
  };
}

export function afterReset(racer: Racer, start: World): Racer {
  if (hasWon(racer)) return { ...racer, world: resetWorld(racer.world, start) };
  return { ...newRacer(racer.player, start), functions: racer.functions };
}

/** Winners by time, then the rest by the rocks they have left. */
export function byProgress(a: Racer, b: Racer): number {
  return a.wonAt !== null && b.wonAt !== null ? a.wonAt - b.wonAt : a.rocksLeft - b.rocksLeft;
}
