import type { Ms, PlayerId } from '../../game.ts';

/** Long enough to reload the page. */
export const ABSENCE_GRACE_MS = 10_000;
/** A turn takes this long even when its player is long gone, so an endless match of absentees cannot spin. */
export const SHORTEST_TURN_MS = 1500;

export interface Clock {
  turnStartedAt: Ms;
  absences: readonly { player: PlayerId; since: Ms }[];
}

/** When this player's turn ends by itself: after `turnMs` unless that is 0, or sooner if they are away. */
export function turnEndsAt({ turnStartedAt, absences }: Clock, player: PlayerId, turnMs: Ms): Ms | undefined {
  const ends = absences
    .filter((absence) => absence.player === player)
    .map(({ since }) => Math.max(since + ABSENCE_GRACE_MS, turnStartedAt + SHORTEST_TURN_MS));
  if (turnMs > 0) ends.push(turnStartedAt + turnMs);
  return ends.length > 0 ? Math.min(...ends) : undefined;
}

/** Being reported away again does not renew the grace. */
export function attended(clock: Clock, player: PlayerId, present: boolean, now: Ms): Clock {
  const others = clock.absences.filter((absence) => absence.player !== player);
  const absence = clock.absences.find((known) => known.player === player) ?? { player, since: now };
  return { ...clock, absences: present ? others : [...others, absence] };
}
