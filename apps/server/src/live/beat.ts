import type { Ms } from '@oscurilandia/core';
import type { Cancel, Clock } from '../clock.ts';

const BEAT_MS: Ms = 50;
/** Rooms are spread over this many offsets within a beat, so that the node's work comes in small pieces. */
const PHASES = 5;

interface Arrival {
  due: number;
  action(): void;
}

/**
 * Lands moves on a shared beat. All that land together in a room cost one commit and one message to each client, and
 * a flight hides the wait. Within a beat they keep the order in which they were due.
 */
export class Beat {
  readonly #clock: Clock;
  readonly #waiting = new Map<number, { arrivals: Arrival[]; cancel: Cancel }>();
  #phasesIssued = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  nextPhase(): Ms {
    return ((this.#phasesIssued++ % PHASES) * BEAT_MS) / PHASES;
  }

  /** Acts on the first beat of this phase that is at least `delay` away. */
  after(delay: Ms, phase: Ms, action: () => void): void {
    const now = this.#clock.now();
    const arrival = { due: now + delay, action };
    const at = Math.ceil((arrival.due - phase) / BEAT_MS) * BEAT_MS + phase;
    const beat = this.#waiting.get(at);
    if (beat) beat.arrivals.push(arrival);
    else this.#waiting.set(at, { arrivals: [arrival], cancel: this.#clock.after(at - now, () => this.#strike(at)) });
  }

  /** Lands at once all that is in the air. */
  hurry(): void {
    for (const at of [...this.#waiting.keys()].sort((a, b) => a - b)) this.#strike(at);
  }

  #strike(at: number): void {
    const beat = this.#waiting.get(at);
    if (!beat) return;
    this.#waiting.delete(at);
    beat.cancel();
    for (const { action } of beat.arrivals.sort((a, b) => a.due - b.due)) action();
  }
}
