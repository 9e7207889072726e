import type { Ms } from '../../game.ts';
import type { Options, Timing } from './types.ts';

export const COUNTDOWN_MS: Ms = 3000;
export const INTERMISSION_MS: Ms = 8000;
/** Hunting the last Trupallas is pure luck, so it is kept short. */
export const LAST_HUNT_MS: Ms = 15_000;
/** The longest that a plaza which is done waits for the others. */
export const LONGEST_WAIT_MS: Ms = 15_000;
/** Forgives the network's jitter between two eggs. */
export const RELOAD_SLACK_MS: Ms = 100;

export const DEFAULT_OPTIONS: Options & { mode: 'classic' } = {
  mode: 'classic',
  rounds: 3,
  roundSeconds: 180,
  reloadMs: 1500,
  flightMs: 400,
  size: 15,
};
export const CLASSIC_PRESET = { rounds: 1, roundSeconds: 0, reloadMs: 0 } as const satisfies Partial<Options>;

/**
 * From one landing to the next. A hit reloads at once, so that finding a vehicle pays as well as finishing another's
 * find; it still takes a flight, so the follow-up cannot be thrown on a guess.
 */
export function waitAfter(scored: boolean, { reloadMs, flightMs }: Options): Ms {
  if (reloadMs === 0) return 0;
  return scored ? flightMs : reloadMs;
}

export function timingFrom(opensAt: Ms, roundSeconds: number): Timing {
  return { opensAt, endsAt: roundSeconds === 0 ? null : opensAt + roundSeconds * 1000, endedAt: null };
}
