import type { PlayerId } from '../../game.ts';
import { type Cell, type GridSize, manhattan } from '../../grid/cell.ts';

export const BOARD: GridSize = { rows: 10, columns: 15 };
export const PIECES_PER_SIDE = 3;
export const FULL_HP = 3;
export const MAX_STEPS = 4;
/** Moves in a row without a hit, both sides' counted, after which the match is decided as it stands. */
export const QUIET_MOVE_LIMIT = 40;

export const SIDES = ['soldiers', 'zombies'] as const;
export type Side = (typeof SIDES)[number];

/** A `MageSoldier` is a zombie. The two kinds play alike. */
export type PieceKind = 'Soldier' | 'MageSoldier';

export interface Piece extends Readonly<Cell> {
  /** The same for the whole match, so that a screen can follow the piece. */
  readonly id: number;
  readonly kind: PieceKind;
  readonly owner: PlayerId;
  readonly hp: number;
}

export interface Move {
  from: Cell;
  to: Cell;
}

export function kindOf(side: Side): PieceKind {
  return side === 'soldiers' ? 'Soldier' : 'MageSoldier';
}

export function hitPointsOf(pieces: readonly Piece[], player: PlayerId): number {
  return pieces.reduce((total, { owner, hp }) => (owner === player ? total + hp : total), 0);
}

/** The rows are even in number, so the centre lies between h4 and h5, half a step from each. */
export function distanceToCentre(cell: Cell): number {
  return manhattan(cell, { row: (BOARD.rows - 1) / 2, column: (BOARD.columns - 1) / 2 });
}
