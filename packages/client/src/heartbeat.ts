import type { Ms } from '@oscurilandia/core';

/** Together they are under the 3 s within which a page owns up to a bad line. */
const EVERY_MS: Ms = 1500;
const DOUBT_MS: Ms = 1200;

export interface Patient {
  ask(onAnswer: (matchTime: Ms | null) => void): void;
  onAnswer(matchTime: Ms | null, roundTrip: Ms): void;
  onSilence(): void;
}

/** Keeps asking one line for a sign of life. Only an answer proves that both directions work. */
export class Heartbeat {
  readonly #patient: Patient;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stage: 'resting' | 'asking' | 'stopped' = 'resting';
  #provenAt = Number.NEGATIVE_INFINITY;

  constructor(patient: Patient) {
    this.#patient = patient;
  }

  /** Asks now, unless a question is already on its way. */
  beat(): void {
    if (this.#stage !== 'resting') return;
    const askedAt = performance.now();
    this.#stage = 'asking';
    this.#after(DOUBT_MS, () => this.#patient.onSilence());
    this.#patient.ask((matchTime) => {
      if (this.#stage === 'stopped') return;
      this.#stage = 'resting';
      this.vouch(askedAt);
      this.#patient.onAnswer(matchTime, performance.now() - askedAt);
    });
  }

  /** Something sent at this time was answered, so the next beat can wait. */
  vouch(sentAt: number): void {
    if (this.#stage !== 'resting') return;
    this.#provenAt = Math.max(this.#provenAt, sentAt);
    this.#after(this.#provenAt + EVERY_MS - performance.now(), () => this.beat());
  }

  stop(): void {
    this.#stage = 'stopped';
    clearTimeout(this.#timer);
  }

  #after(delay: Ms, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, Math.max(0, delay));
  }
}
