import type { Ms } from '@oscurilandia/core';
import type { Cancel, Clock } from '../clock.ts';

const BEAT_MS: Ms = 10;

/** Told the time of its beat, or infinity when the node is closing. */
type Action = (at: number) => void;

/** The first beat at or after a time. */
export function beatFor(time: number): number {
  return Math.ceil(time / BEAT_MS) * BEAT_MS;
}

/** The node's pulse. All that its rooms append on one beat shares one commit. */
export class Beat {
  readonly #clock: Clock;
  readonly #waiting = new Map<number, { actions: Action[]; cancel: Cancel }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  at(time: number, action: Action): void {
    const at = beatFor(time);
    const beat = this.#waiting.get(at);
    if (beat) beat.actions.push(action);
    else {
      const cancel = this.#clock.after(at - this.#clock.now(), () => this.#strike(at, at));
      this.#waiting.set(at, { actions: [action], cancel });
    }
  }

  /** Strikes at once every beat that is to come. */
  hurry(): void {
    for (const at of [...this.#waiting.keys()]) this.#strike(at, Number.POSITIVE_INFINITY);
  }

  #strike(key: number, at: number): void {
    const beat = this.#waiting.get(key);
    this.#waiting.delete(key);
    beat?.cancel();
    for (const action of beat?.actions ?? []) action(at);
  }
}
