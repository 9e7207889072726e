import type { Ms } from '@oscurilandia/core';
import type { Cancel, Clock } from '../clock.ts';

const SLOT_MS: Ms = 10;

/** Told the time of its slot, or infinity when the node is closing. */
type Action = (at: number) => void;

/** The first slot at or after a time. */
export function slotFor(time: number): number {
  return Math.ceil(time / SLOT_MS) * SLOT_MS;
}

/** Timers rounded up to a slot, so that all that the node's rooms append in one slot shares one commit. */
export class SharedTimers {
  readonly #clock: Clock;
  readonly #slots = new Map<number, { actions: Action[]; cancel: Cancel }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  at(time: number, action: Action): void {
    const at = slotFor(time);
    const slot = this.#slots.get(at);
    if (slot) slot.actions.push(action);
    else {
      const cancel = this.#clock.after(at - this.#clock.now(), () => this.#fire(at, at));
      this.#slots.set(at, { actions: [action], cancel });
    }
  }

  fireAll(): void {
    for (const at of [...this.#slots.keys()]) this.#fire(at, Number.POSITIVE_INFINITY);
  }

  #fire(key: number, at: number): void {
    const slot = this.#slots.get(key);
    this.#slots.delete(key);
    slot?.cancel();
    for (const action of slot?.actions ?? []) action(at);
  }
}
