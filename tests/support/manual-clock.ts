import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Cancel, Clock } from '../../apps/server/src/clock.ts';

/** Enough turns of the event loop for what a timer appends to be committed and applied. */
const TURNS_TO_SETTLE = 3;

/** Time that moves only when a test says so. Sockets and stores stay real. */
export class ManualClock implements Clock {
  #now = Date.UTC(2030, 0, 1);
  readonly #timers = new Set<{ at: number; action(): void }>();

  now(): number {
    return this.#now;
  }

  after(delay: number, action: () => void): Cancel {
    const timer = { at: this.#now + delay, action };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  get pendingTimers(): number {
    return this.#timers.size;
  }

  /** Fires each timer at its own time, and lets what it started finish before the next. */
  async advance(duration: number): Promise<void> {
    const end = this.#now + duration;
    for (;;) {
      for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await nextTurn();
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.action();
    }
    this.#now = end;
  }

  /** Moves on with no timer firing, as for a process that is frozen or not running. */
  jump(duration: number): void {
    this.#now += duration;
  }
}
