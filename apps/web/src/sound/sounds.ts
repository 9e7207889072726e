import { playTones } from './synth.ts';
import type { Tone } from './voice.ts';

const C5_HERTZ = 523.25;

/** Notes one after another, in semitones above C5; the last one rings on. */
function tune(wave: Tone['wave'], semitones: number[], beat: number, gain: number, delay = 0): Tone[] {
  return semitones.map((semitone, index) => ({
    wave,
    pitch: C5_HERTZ * 2 ** (semitone / 12),
    delay: delay + index * beat,
    seconds: beat * (index === semitones.length - 1 ? 4 : 1.4),
    gain,
  }));
}

const SOUNDS = {
  throw: [{ wave: 'noise', pitch: 500, slideTo: 3200, seconds: 0.24, gain: 0.45 }],
  miss: [
    { wave: 'noise', pitch: 1800, slideTo: 300, seconds: 0.15, gain: 0.5 },
    { wave: 'sine', pitch: 320, slideTo: 80, seconds: 0.12, gain: 0.25 },
  ],
  hit: [
    { wave: 'noise', pitch: 3200, seconds: 0.05, gain: 0.4 },
    { wave: 'square', pitch: 260, slideTo: 130, seconds: 0.09, gain: 0.12 },
    ...tune('triangle', [7, 14], 0.07, 0.3),
  ],
  disabled: [
    { wave: 'noise', pitch: 1400, slideTo: 120, seconds: 0.5, gain: 0.7 },
    { wave: 'sine', pitch: 190, slideTo: 45, seconds: 0.35, gain: 0.4 },
    ...tune('square', [0, 4, 7, 12, 16], 0.065, 0.09, 0.1),
  ],
  omelette: [
    { wave: 'sine', pitch: 240, slideTo: 50, seconds: 0.25, gain: 0.45 },
    { wave: 'noise', pitch: 6000, slideTo: 4200, delay: 0.05, seconds: 0.6, gain: 0.3 },
  ],
  spy: tune('sine', [19, 12, 15, 24], 0.08, 0.2),
  rotten: [
    { wave: 'sawtooth', pitch: 130, slideTo: 48, seconds: 0.5, gain: 0.2 },
    { wave: 'noise', pitch: 700, slideTo: 150, seconds: 0.35, gain: 0.55 },
  ],
  wipe: [{ wave: 'sine', pitch: 1300, slideTo: 2300, seconds: 0.11, gain: 0.2 }],
  horn: [
    { wave: 'square', pitch: 370, seconds: 0.32, gain: 0.08 },
    { wave: 'square', pitch: 466, seconds: 0.32, gain: 0.08 },
  ],
  refused: [
    { wave: 'sawtooth', pitch: 190, seconds: 0.09, gain: 0.14 },
    { wave: 'sawtooth', pitch: 140, delay: 0.1, seconds: 0.15, gain: 0.14 },
  ],
  tick: [{ wave: 'triangle', pitch: 880, seconds: 0.08, gain: 0.3 }],
  go: [
    { wave: 'square', pitch: 880, seconds: 0.5, gain: 0.08 },
    { wave: 'triangle', pitch: 1320, slideTo: 1400, seconds: 0.5, gain: 0.22 },
  ],
  join: [
    { wave: 'sine', pitch: 380, slideTo: 760, seconds: 0.1, gain: 0.28 },
    { wave: 'sine', pitch: 570, slideTo: 1140, delay: 0.09, seconds: 0.14, gain: 0.28 },
  ],
  step: [
    { wave: 'noise', pitch: 700, seconds: 0.05, gain: 0.35 },
    { wave: 'triangle', pitch: 220, slideTo: 140, seconds: 0.06, gain: 0.2 },
  ],
  heal: tune('sine', [5, 9, 12, 17, 21], 0.07, 0.18),
  turn: tune('triangle', [-5, 0], 0.12, 0.3),
  fanfare: [
    ...tune('sawtooth', [-5, -5, 0, 4, 7, 4, 7, 12], 0.14, 0.11),
    ...tune('triangle', [-12, -12, -8, -5, 0, -5, 0, 4], 0.14, 0.22),
  ],
} satisfies Record<string, Tone[]>;

export type SoundName = keyof typeof SOUNDS;

export function playSound(name: SoundName, volume = 1): void {
  playTones(SOUNDS[name], volume);
}
