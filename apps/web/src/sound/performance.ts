import { barOf, type Piece } from './score.ts';
import { type Tension, tension } from './tension.ts';
import { type Mixer, schedule } from './voice.ts';

/** Bars are handed to the mixer this early, so that a busy page does not make the band stumble. */
const AHEAD_SECONDS = 0.6;
const CHECK_MS = 200;
const FADE_SECONDS = 0.08;

/** One piece being played, a bar at a time. */
export class Performance {
  readonly #piece: Piece;
  readonly #fader: GainNode;
  readonly #mixer: Mixer;
  #bar = 0;
  #barStartsAt = 0;

  constructor(mixer: Mixer, piece: Piece, volume: number) {
    this.#piece = piece;
    this.#fader = new GainNode(mixer.audio, { gain: volume });
    this.#fader.connect(mixer.output);
    this.#mixer = { ...mixer, output: this.#fader };
  }

  /** Returns what stops it. */
  start(): () => void {
    const keepAhead = (): void => this.playUntil(this.#mixer.audio.currentTime + AHEAD_SECONDS, tension.peek());
    const timer = setInterval(keepAhead, CHECK_MS);
    keepAhead();
    return () => {
      clearInterval(timer);
      this.fadeTo(0);
      setTimeout(() => this.#fader.disconnect(), AHEAD_SECONDS * 1000);
    };
  }

  playUntil(time: number, tightness: Tension): void {
    // After a sleep it goes on from now, and does not play all that it missed at once.
    this.#barStartsAt = Math.max(this.#barStartsAt, this.#mixer.audio.currentTime);
    while (this.#barStartsAt < time) {
      const bar = barOf(this.#piece, this.#bar++, tightness);
      if (!bar) return;
      for (const tone of bar.tones) schedule(this.#mixer, tone, this.#barStartsAt);
      this.#barStartsAt += bar.seconds;
    }
  }

  fadeTo(volume: number): void {
    this.#fader.gain.setTargetAtTime(volume, this.#mixer.audio.currentTime, FADE_SECONDS);
  }
}
