import type { Ms } from '@oscurilandia/core';
import type { Clock } from '../clock.ts';

const SAMPLES = 3;
const SAMPLE_LIFE_MS: Ms = 30_000;
const FIRST_PATIENCE_MS: Ms = 1000;
const SILENCE_MS: Ms = 3000;

interface Probed {
  emit(event: 'probe', onAnswer: () => void): unknown;
}

/** Times a player's round trip. The server holds the stopwatch, so a client can add lag but not claim it. */
export class RoundTrip {
  readonly #socket: Probed;
  readonly #clock: Clock;
  #samples: Ms[] = [];
  #nextProbeAt = 0;
  #unansweredSince: number | undefined;
  /** A client may miss a probe by listening late. The wait doubles, so one that never answers is sent few. */
  #patience = FIRST_PATIENCE_MS;

  constructor(socket: Probed, clock: Clock) {
    this.#socket = socket;
    this.#clock = clock;
  }

  /** The lowest recent one, since a spike says nothing of the next throw. */
  get ms(): Ms {
    return this.#samples.length === 0 ? 0 : Math.min(...this.#samples);
  }

  get isSilent(): boolean {
    return this.#unansweredSince !== undefined && this.#clock.now() - this.#unansweredSince >= SILENCE_MS;
  }

  probeIfDue(): void {
    const sentAt = this.#clock.now();
    if (sentAt < this.#nextProbeAt) return;
    this.#nextProbeAt = sentAt + this.#patience;
    this.#patience *= 2;
    this.#unansweredSince ??= sentAt;
    this.#socket.emit('probe', () => {
      const now = this.#clock.now();
      this.#patience = FIRST_PATIENCE_MS;
      this.#unansweredSince = undefined;
      this.#samples = [Math.max(0, now - sentAt), ...this.#samples].slice(0, SAMPLES);
      this.#nextProbeAt = this.#samples.length < SAMPLES ? 0 : now + SAMPLE_LIFE_MS;
      this.probeIfDue();
    });
  }
}
