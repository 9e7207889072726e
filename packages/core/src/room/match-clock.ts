import type { Ms } from '../game.ts';

/** While the clock runs, the log gets an entry at least this often. */
const PULSE_MS: Ms = 2000;
/** So a silence this long can only be an outage: a dead or frozen server, or a store that could not be written. */
const OUTAGE_MS: Ms = 5000;

export interface SavedClock {
  now: Ms;
  /** The time of the latest entry, in milliseconds since 1970. */
  at: number;
  running: boolean;
}

/** Match time, worked out from the times of the log's entries alone. Every format has counted it this way. */
export class MatchClock {
  readonly state: SavedClock;

  constructor(state: SavedClock) {
    this.state = state;
  }

  /** Moves on to an entry's time. False if the time since the last one was an outage, and so did not count. */
  advance(at: number, isKnownOutage: boolean): boolean {
    const elapsed = Math.max(0, at - this.state.at);
    const wasOutage = this.state.running && (isKnownOutage || elapsed > OUTAGE_MS);
    if (this.state.running && !wasOutage) this.state.now += elapsed;
    this.state.at += elapsed;
    return !wasOutage;
  }

  /** Match time at a moment after the latest entry. */
  read(at: number): Ms {
    const { now, running } = this.state;
    return running ? now + Math.min(Math.max(0, at - this.state.at), OUTAGE_MS) : now;
  }

  /** When the log next needs an entry, to meet this deadline or to show that there is no outage. */
  wakeAt(deadline: Ms | undefined): number | undefined {
    const { now, at, running } = this.state;
    return running ? at + Math.min(PULSE_MS, (deadline ?? Number.POSITIVE_INFINITY) - now) : undefined;
  }
}
