import type { Ms } from '@oscurilandia/core';

/** A smaller difference is the network's jitter, and following it would make clocks stutter. */
const TOLERANCE_MS: Ms = 400;

/** Match time, carried on between messages by a monotonic timer. The device's own date plays no part. */
export class ServerClock {
  #reading: Ms = 0;
  #readAt = 0;
  #isRunning = false;

  now(): Ms {
    return this.#reading + (this.#isRunning ? performance.now() - this.#readAt : 0);
  }

  set(reading: Ms, isRunning: boolean): void {
    this.#reading = reading;
    this.#readAt = performance.now();
    this.#isRunning = isRunning;
  }

  correct(reading: Ms, isRunning: boolean): void {
    if (isRunning !== this.#isRunning || Math.abs(reading - this.now()) > TOLERANCE_MS) this.set(reading, isRunning);
  }
}
