import { remembered } from '../browser/remembered.ts';
import { inShape } from '../browser/shape.ts';
import { type Moves, NO_MOVES } from './position.ts';

const SHAPE: Moves = { eggs: [0], marks: [0], isHinted: false };

const PAUSE_MS = 20_000;
let movedAt = Number.NEGATIVE_INFINITY;

/** By a plaza's id, or by the grade of an endless one. */
const tries = remembered<Record<string, unknown>>('march-moves', {});

/** Reading it subscribes, and every tab follows. */
export function movesIn(plaza: string): Moves {
  return (inShape(tries.value[plaza], SHAPE) as Moves | undefined) ?? NO_MOVES;
}

export function keepMoves(plaza: string, moves: Moves | undefined): void {
  movedAt = Date.now();
  tries.value = { ...tries.peek(), [plaza]: moves };
}

/** A reload loses nothing, but should not come between one tap and the next. */
export function isInPlay(): boolean {
  return !document.hidden && Date.now() - movedAt < PAUSE_MS;
}
