import type { Kind } from '../fleet.ts';
import type { ReadClue } from '../reading.ts';

/** 1 reads one clue or one wound, 2 reads two clues together, and 3 tries shapes and counts the fleet. */
export type Grade = 1 | 2 | 3;

export const GRADES = {
  /** A clue has as many open cells as its number. */
  full: 1,
  /** Every way that a wounded vehicle can lie covers these cells. */
  wound: 1,
  /** The second clue allows so few in the shared cells that the first needs all its others. */
  overflow: 2,
  /** The first clue needs so many in the shared cells that the second has none for its others. */
  shared: 2,
  /** As `wound`, once the ways that would overfill a clue are ruled out. */
  squeezed: 3,
  /** However a wounded vehicle lies, it takes all that a clue has left. */
  claimed: 3,
  /** No vehicle that is left fits on these cells. */
  cramped: 3,
  /** What is left of one kind does not fit without these cells. */
  lastRoom: 3,
  /** Clues that share no cell account for all of the fleet, so the other cells are clear. */
  accounted: 3,
  /** They leave as many of the fleet's cells as there are other cells. */
  remainder: 3,
} as const satisfies Record<string, Grade>;

export type Reason = keyof typeof GRADES;

/** One step of reasoning, with all that a sentence needs to explain it. Cells are numbered in reading order. */
export interface Proof {
  reason: Reason;
  /** Whether `cells` all hold a vehicle, or are all clear. */
  finds: 'vehicle' | 'clear';
  /** Never empty. */
  cells: number[];
  /** The clues that it reads. */
  clues: ReadClue[];
  /** The kind whose shape it tries. */
  kind?: Kind;
  /** The hit that it starts from. */
  wound?: number;
}
