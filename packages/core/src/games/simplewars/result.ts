import type { PlayerId } from '../../game.ts';
import { distanceToCentre, hitPointsOf, type Piece, QUIET_MOVE_LIMIT } from './board.ts';
import { legalMoves } from './moves.ts';

export type ResultReason =
  // The loser had no legal move.
  | 'wiped-out'
  | 'boxed-in'
  // The quiet moves ran out; `dead-even` is their draw.
  | 'hit-points'
  | 'centre'
  | 'dead-even'
  // Someone stopped the match.
  | 'resigned'
  | 'left'
  | 'host-ended';

export interface Result {
  /** `null` is a draw. */
  winner: PlayerId | null;
  reason: ResultReason;
}

/** The player to move, then the other. */
export type TurnOrder = readonly [PlayerId, PlayerId];

/** The result, if the rules end the match in this position. */
export function judge(pieces: readonly Piece[], players: TurnOrder, quietMoves: number): Result | null {
  const [toMove, waiting] = players;
  if (hitPointsOf(pieces, toMove) === 0) return { winner: waiting, reason: 'wiped-out' };
  if (legalMoves(pieces, toMove).length === 0) return { winner: waiting, reason: 'boxed-in' };
  if (quietMoves < QUIET_MOVE_LIMIT) return null;

  const stronger = strongerPlayer(pieces, players);
  if (stronger !== null) return { winner: stronger, reason: 'hit-points' };
  const nearer = leader(players, (player) => -nearestToCentre(pieces, player));
  return { winner: nearer, reason: nearer === null ? 'dead-even' : 'centre' };
}

/** Who has more hit points, if either does. */
export function strongerPlayer(pieces: readonly Piece[], players: TurnOrder): PlayerId | null {
  return leader(players, (player) => hitPointsOf(pieces, player));
}

function leader([one, other]: TurnOrder, measure: (player: PlayerId) => number): PlayerId | null {
  const lead = measure(one) - measure(other);
  if (lead === 0) return null;
  return lead > 0 ? one : other;
}

function nearestToCentre(pieces: readonly Piece[], player: PlayerId): number {
  return Math.min(...pieces.filter(({ owner }) => owner === player).map(distanceToCentre));
}
