import type { Piece } from './board.ts';
import type { SimplewarsReplay } from './types.ts';

/** The position after `count` moves, from what the replay says and not from the rules. */
export function piecesAfter({ pieces, moves }: SimplewarsReplay, count: number): Piece[] {
  const latest = new Map(pieces.map((piece) => [piece.id, piece]));
  for (const { piece, to, hits } of moves.slice(0, count)) {
    for (const changed of [{ ...piece, ...to }, ...hits]) latest.set(changed.id, changed);
  }
  return [...latest.values()].filter(({ hp }) => hp > 0);
}
