import { type PlayerId, type Refused, refuse } from '../../game.ts';
import { type Cell, indexOfCell, isInside, manhattan, sameCell } from '../../grid/cell.ts';
import { pathTo, type Reached, reach } from '../../grid/reach.ts';
import { BOARD, MAX_STEPS, type Move, type Piece } from './board.ts';

export type MoveRefusal =
  'off-board' | 'no-piece' | 'not-your-piece' | 'must-move' | 'occupied' | 'too-far' | 'blocked';

export interface MovePreview {
  ok: true;
  piece: Piece;
  /** A shortest walk, both ends included. */
  path: Cell[];
  /** The enemies that are hit, with the hit points they are left with. */
  hits: Piece[];
}

export function pieceAt(pieces: readonly Piece[], cell: Cell): Piece | undefined {
  return pieces.find((piece) => sameCell(piece, cell));
}

export function legalMoves(pieces: readonly Piece[], player: PlayerId): Move[] {
  return pieces
    .filter(({ owner }) => owner === player)
    .flatMap(({ row, column }) => {
      const from = { row, column };
      return [...walksFrom(pieces, from).values()]
        .filter(({ steps }) => steps > 0)
        .map(({ cell }) => ({ from, to: cell }));
    });
}

/** What the move would do, or the first reason why the player cannot make it. */
export function previewMove(
  pieces: readonly Piece[],
  player: PlayerId,
  { from, to }: Move,
): MovePreview | Refused<MoveRefusal> {
  if (!isInside(BOARD, from) || !isInside(BOARD, to)) return refuse('off-board');
  const piece = pieceAt(pieces, from);
  if (!piece) return refuse('no-piece');
  if (piece.owner !== player) return refuse('not-your-piece');
  if (sameCell(from, to)) return refuse('must-move');
  if (pieceAt(pieces, to)) return refuse('occupied');
  if (manhattan(from, to) > MAX_STEPS) return refuse('too-far');
  const arrival = walksFrom(pieces, from).get(indexOfCell(BOARD, to));
  if (!arrival) return refuse('blocked');
  return { ok: true, piece, path: pathTo(arrival), hits: hitsOnArrival(pieces, player, to) };
}

/** The enemies in the 8 cells around `cell`, each less the hit point it loses. */
export function hitsOnArrival(pieces: readonly Piece[], player: PlayerId, cell: Cell): Piece[] {
  return pieces
    .filter((piece) => piece.owner !== player && isAround(piece, cell))
    .map((enemy) => ({ ...enemy, hp: enemy.hp - 1 }));
}

/** A copy of the position after a legal move. */
export function afterMove(pieces: readonly Piece[], player: PlayerId, { from, to }: Move): Piece[] {
  const hits = hitsOnArrival(pieces, player, to);
  return pieces
    .map((piece) => (sameCell(piece, from) ? { ...piece, row: to.row, column: to.column } : piece))
    .map((piece) => hits.find(({ id }) => id === piece.id) ?? piece)
    .filter(({ hp }) => hp > 0);
}

function walksFrom(pieces: readonly Piece[], start: Cell): Map<number, Reached> {
  return reach(BOARD, start, (_, cell) => !pieceAt(pieces, cell), MAX_STEPS);
}

function isAround(a: Cell, b: Cell): boolean {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
}
