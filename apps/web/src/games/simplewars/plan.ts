import { allCells, type Cell, sameCell } from '@oscurilandia/core';
import { BOARD, type MovePreview, type Piece, previewMove } from '@oscurilandia/core/games/simplewars';

export interface Target extends MovePreview {
  to: Cell;
}

/** A piece that someone is thinking of moving, or fears. */
export interface Plan {
  piece: Piece;
  isOwn: boolean;
  targets: Target[];
}

export function targetsOf(pieces: readonly Piece[], piece: Piece): Target[] {
  return allCells(BOARD).flatMap((to) => {
    const preview = previewMove(pieces, piece.owner, { from: piece, to });
    return preview.ok ? [{ ...preview, to }] : [];
  });
}

export function targetAt(plan: Plan | undefined, cell: Cell | undefined): Target | undefined {
  return cell && plan?.targets.find(({ to }) => sameCell(to, cell));
}

export function isHitBy({ hits }: Pick<Target, 'hits'>, piece: Piece): boolean {
  return hits.some(({ id }) => id === piece.id);
}
