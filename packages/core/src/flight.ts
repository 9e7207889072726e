import type { Ms } from './game.ts';

/** Of a player's round trip, at most this much is taken off a flight. It bounds what faking lag can gain. */
export const MAX_LAG_REFUND_MS = 300;

/** How long the server holds a move: its flight, less what the network takes, so that it is as long for everyone. */
export function flightLeft(flight: Ms, roundTrip: Ms): Ms {
  return Math.max(0, flight - Math.min(roundTrip, MAX_LAG_REFUND_MS));
}
