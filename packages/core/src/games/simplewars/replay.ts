import type { Ms } from '../../game.ts';
import type { Piece } from './board.ts';
import type { PlayedMove } from './types.ts';

/** Every move with its outcome. The limit on quiet moves keeps a match to 720 of them. */
export interface SimplewarsReplay {
  /** Before the first of the `moves`. */
  pieces: readonly Piece[];
  moves: readonly (PlayedMove & { at: Ms })[];
}

/** The position after `count` moves, from what the replay says and not from the rules. */
export function piecesAfter({ pieces, moves }: SimplewarsReplay, count: number): Piece[] {
  const latest = new Map(pieces.map((piece) => [piece.id, piece]));
  for (const { piece, to, hits } of moves.slice(0, count)) {
    for (const changed of [{ ...piece, ...to }, ...hits]) latest.set(changed.id, changed);
  }
  return [...latest.values()].filter(({ hp }) => hp > 0);
}
