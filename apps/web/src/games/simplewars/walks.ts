import type { Ms } from '@oscurilandia/core';
import type { Piece, PlayedMove } from '@oscurilandia/core/games/simplewars';
import { progressOf } from '../../art/motion.ts';
import { along } from '../../art/route.ts';

export const STEP_MS: Ms = 115;
/** From arriving to the end of the blow, which lands halfway. */
export const BLOW_MS: Ms = 240;
/** How long a hit shows after it lands. The next walk does not wait for it. */
export const HIT_MS: Ms = 750;
/** The board never lags the match by more than this: past it, waiting walks are skipped. */
const LONGEST_WAIT_MS: Ms = 1000;

/** A move, with its moments on the clock of `performance.now()`. */
export interface Walk {
  move: PlayedMove;
  startsAt: Ms;
  arrivesAt: Ms;
  landsAt: Ms;
  endsAt: Ms;
}

/** Puts a move after those still being walked, since the computer answers before a long walk is over. */
export function withWalk(walks: readonly Walk[], move: PlayedMove, now: Ms): Walk[] {
  const last = walks.at(-1);
  const follows = last?.move.number === move.number - 1 && last.endsAt - now <= LONGEST_WAIT_MS;
  const startsAt = follows ? Math.max(now, last.endsAt) : now;
  const arrivesAt = startsAt + (move.path.length - 1) * STEP_MS;
  const blow = move.hits.length > 0 ? BLOW_MS : 0;
  const walk = { move, startsAt, arrivesAt, landsAt: arrivesAt + blow / 2, endsAt: arrivesAt + blow };
  return [...(follows ? walks.filter((earlier) => isShowing(earlier, now)) : []), walk];
}

export function isShowing({ move, landsAt }: Walk, time: Ms): boolean {
  return time < landsAt + (move.hits.length > 0 ? HIT_MS : 0);
}

/** The pieces as they are seen at `time`, found by taking back from the latest position what has yet to be shown. */
export function piecesSeenAt(latest: readonly Piece[], walks: readonly Walk[], time: Ms): Piece[] {
  const seen = new Map(latest.map((piece) => [piece.id, piece]));
  for (const { move, startsAt, arrivesAt, landsAt } of walks.toReversed()) {
    if (time >= landsAt) break;
    for (const hit of move.hits) seen.set(hit.id, { ...hit, hp: hit.hp + 1 });
    const { row, column } = along(move.path, progressOf(time, startsAt, arrivesAt - startsAt));
    seen.set(move.piece.id, { ...move.piece, row, column });
  }
  return [...seen.values()];
}
