import type { Ms } from '@oscurilandia/core';

/** A smaller difference is the network's jitter, and following it would make clocks stutter. */
const TOLERANCE_MS: Ms = 400;
/** The same, for a reading whose round trip is known. */
const TIMED_TOLERANCE_MS: Ms = 50;

/** Match time, carried on between messages by a monotonic timer. The device's own date plays no part. */
export class ServerClock {
  #reading: Ms = 0;
  #readAt = 0;
  #isRunning = false;
  #isConfirmed = false;
  #heldAt: Ms | undefined;

  now(): Ms {
    return this.#heldAt ?? this.#estimate();
  }

  /** False until a quick round trip has shown that the last reading did not come late. */
  get isConfirmed(): boolean {
    return this.#isConfirmed || !this.#isRunning;
  }

  set(reading: Ms, isRunning: boolean): void {
    this.#reading = reading;
    this.#readAt = performance.now();
    this.#isRunning = isRunning;
    this.#isConfirmed = false;
  }

  correct(reading: Ms, isRunning: boolean): void {
    const isOff = Math.abs(reading - this.#estimate()) > TOLERANCE_MS;
    if (isRunning !== this.#isRunning || isOff) this.set(reading, isRunning);
  }

  /** A reading is at most one round trip old, so the clock is right anywhere from it to that much later. */
  confirm(reading: Ms, roundTrip: Ms): void {
    const lead = this.#estimate() - reading;
    if (this.#isRunning && (lead < -TIMED_TOLERANCE_MS || lead > roundTrip + TIMED_TOLERANCE_MS)) {
      this.set(reading, true);
    }
    this.#isConfirmed = roundTrip < TOLERANCE_MS;
  }

  /** While the line is in doubt the clock stands, since a server that is down stops it too. */
  hold(isHeld: boolean): void {
    this.#heldAt = isHeld ? this.now() : undefined;
  }

  #estimate(): Ms {
    return this.#reading + (this.#isRunning ? performance.now() - this.#readAt : 0);
  }
}
