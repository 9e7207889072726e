import { cycle } from '../art/pen.ts';
import type { Tension } from './tension.ts';
import type { Tone } from './voice.ts';

/** The music, for a street band of pipes, charango, bass and bombo. */
export type Piece = 'lobby' | 'match' | 'drumroll' | 'fanfare';

export interface Bar {
  seconds: number;
  tones: Tone[];
}

/** A bar's chord and its eight quavers of tune: a note, `-` to hold it, or `.` to rest. */
type Line = readonly [chord: keyof typeof CHORDS, tune: string];

const NOTES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
/** The bass's root and fifth, then the charango's strings. */
const CHORDS = {
  Am: 'A2 E3 A4 C5 E5',
  C: 'C3 G2 G4 C5 E5',
  E: 'E3 B2 G#4 B4 E5',
  F: 'F2 C3 A4 C5 F5',
  G: 'G2 D3 G4 B4 D5',
};

/** A slow cumbia. */
const LOBBY: readonly [Line, ...Line[]] = [
  ['Am', 'E5 - A5 A5 G5 E5 G5 -'],
  ['Am', 'A5 - - . E5 G5 A5 -'],
  ['C', 'C6 - A5 G5 E5 - G5 -'],
  ['C', 'E5 - - - . . C5 D5'],
  ['G', 'D5 - G5 G5 E5 D5 B4 -'],
  ['G', 'D5 - - . D5 E5 D5 B4'],
  ['Am', 'C5 - E5 C5 A4 - G4 -'],
  ['Am', 'A4 - - - . . . .'],
  ['F', 'A5 - C6 C6 A5 - F5 -'],
  ['F', 'A5 - - . A5 C6 D6 C6'],
  ['C', 'G5 - E5 G5 C6 - G5 -'],
  ['C', 'E5 - - - . . E5 G5'],
  ['G', 'D5 - G5 - B5 - G5 -'],
  ['E', 'G#5 - E5 - D5 - B4 -'],
  ['Am', 'C5 - E5 C5 A4 - C5 B4'],
  ['Am', 'A4 - - - . . . .'],
];

/** A huayno, which gallops. */
const MATCH: readonly [Line, ...Line[]] = [
  ['Am', 'A4 . C5 E5 . E5 D5 C5'],
  ['Am', 'E5 - . A5 G5 E5 . .'],
  ['F', 'F5 . A5 F5 . C5 D5 F5'],
  ['C', 'E5 - . G5 E5 C5 . .'],
  ['Am', 'A4 . C5 E5 . A5 G5 A5'],
  ['C', 'C6 - . G5 E5 G5 . .'],
  ['G', 'D5 . G5 D5 . B4 D5 .'],
  ['E', 'E5 - B4 . G#4 B4 E5 .'],
];
const MATCH_TEMPOS = [108, 126, 148] as const;

const FANFARE: readonly Line[] = [
  ['C', 'C6 - . G5 G5 C6 E6 -'],
  ['F', 'F6 - C6 A5 C6 - F6 -'],
  ['G', 'D6 - B5 G5 B5 C6 D6 -'],
  ['C', 'C6 - - - - - - -'],
];
const DRUMROLL_SECONDS = 1.7;

/** Nothing once a piece has ended. The lobby's and the match's go round for ever. */
export function barOf(piece: Piece, index: number, tension: Tension): Bar | undefined {
  if (piece === 'lobby') return lobbyBar(index);
  if (piece === 'match') return matchBar(index, tension);
  if (piece === 'drumroll') return index === 0 ? drumroll() : undefined;
  const line = FANFARE[index];
  return line && fanfareBar(line, index === FANFARE.length - 1);
}

function lobbyBar(index: number): Bar {
  const band = new Band(cycle(LOBBY, index), 96);
  band
    .bass([0, 6], [4])
    .strum([1, 3, 5, 7], 0.03)
    .shake([0, 1, 1.5, 2, 3, 3.5, 4, 5, 5.5, 6, 7, 7.5])
    .drum([0, 4], 0.2);
  // Every other time round the pipes rest, so that a long wait does not nag.
  return index % (LOBBY.length * 2) < LOBBY.length ? band.pipe(0.1) : band.pick();
}

function matchBar(index: number, tension: Tension): Bar {
  const band = new Band(cycle(MATCH, index), MATCH_TEMPOS[tension], tension === 2 ? 2 : 0);
  band.strum([0, 1, 1.5, 2, 3, 3.5, 4, 5, 5.5, 6, 7, 7.5], 0.022);
  if (tension === 0) {
    band.bass([0, 3], [4, 7]).drum([0, 4], 0.24).shake([2, 6]);
    return index % (MATCH.length * 3) < MATCH.length * 2 ? band : band.pipe(0.06);
  }
  band.bass([0, 2, 3], [4, 6, 7]).drum([0, 2, 4, 6], 0.26).shake([1, 1.5, 3, 3.5, 5, 5.5, 7, 7.5]).pipe(0.08);
  return tension === 2 ? band.snare([1, 3, 5, 6, 6.5, 7, 7.5]) : band;
}

function fanfareBar(line: Line, isLast: boolean): Bar {
  const band = new Band(line, 150).pipe(0.11).brass().crash();
  return isLast
    ? band.bass([0], []).strum([0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4], 0.03).drum([0], 0.3)
    : band.bass([0, 4], [2, 6]).strum([1, 3, 5, 7], 0.035).drum([0, 4], 0.3).snare([2, 6, 7]);
}

function drumroll(): Bar {
  const strokes = 34;
  const tones = Array.from({ length: strokes }, (_, stroke): Tone => {
    const progress = stroke / strokes;
    return {
      wave: 'noise',
      pitch: 1500,
      delay: progress * DRUMROLL_SECONDS,
      seconds: 0.09,
      gain: 0.15 + progress * 0.5,
    };
  });
  return { seconds: DRUMROLL_SECONDS, tones };
}

/** A bar being written. Each player is told the quavers that they play on, from 0 up to 8. */
class Band implements Bar {
  readonly seconds: number;
  readonly tones: Tone[] = [];
  readonly #chord: string[];
  readonly #tune: string[];
  readonly #semitonesUp: number;

  constructor([chord, tune]: Line, beatsAMinute: number, semitonesUp = 0) {
    this.seconds = 240 / beatsAMinute;
    this.#chord = CHORDS[chord].split(' ');
    this.#tune = tune.split(' ');
    this.#semitonesUp = semitonesUp;
  }

  pipe(gain: number): this {
    return this.#playTune((pitch, seconds) => [
      { wave: 'sine', pitch, seconds, gain, isBlown: true },
      { wave: 'triangle', pitch: pitch * 1.003, seconds, gain: gain / 3, isBlown: true },
      { wave: 'noise', pitch: pitch * 2, seconds: 0.08, gain: gain * 0.6 },
    ]);
  }

  brass(): this {
    return this.#playTune((pitch, seconds) => [
      { wave: 'sawtooth', pitch: pitch / 2, seconds, gain: 0.06, isBlown: true },
    ]);
  }

  /** The charango takes the tune. */
  pick(): this {
    return this.#playTune((pitch) => [{ wave: 'triangle', pitch: pitch / 2, seconds: 0.45, gain: 0.13 }]);
  }

  bass(roots: number[], fifths: number[]): this {
    [roots, fifths].forEach((quavers, string) => {
      const pitch = this.#hertz(this.#chord[string] ?? '');
      this.#play(quavers, { wave: 'triangle', pitch, seconds: this.seconds / 3.5, gain: 0.22 });
    });
    return this;
  }

  strum(quavers: number[], gain: number): this {
    this.#chord.slice(2).forEach((note, string) => {
      this.#play(quavers, { wave: 'triangle', pitch: this.#hertz(note), delay: string * 0.012, seconds: 0.2, gain });
    });
    return this;
  }

  drum(quavers: number[], gain: number): this {
    return this.#play(quavers, { wave: 'sine', pitch: 130, slideTo: 48, seconds: 0.2, gain });
  }

  shake(quavers: number[]): this {
    return this.#play(quavers, { wave: 'noise', pitch: 7000, seconds: 0.05, gain: 0.05 });
  }

  snare(quavers: number[]): this {
    return this.#play(quavers, { wave: 'noise', pitch: 1900, seconds: 0.09, gain: 0.2 });
  }

  crash(): this {
    return this.#play([0], { wave: 'noise', pitch: 6000, slideTo: 4000, seconds: 1.2, gain: 0.1 });
  }

  #playTune(voices: (pitch: number, seconds: number) => Tone[]): this {
    this.#tune.forEach((note, quaver) => {
      if (note === '-' || note === '.') return;
      const quavers = [...this.#tune.slice(quaver + 1), '.'].findIndex((next) => next !== '-') + 1;
      for (const tone of voices(this.#hertz(note), (quavers * this.seconds) / 8)) this.#play([quaver], tone);
    });
    return this;
  }

  #play(quavers: number[], tone: Tone): this {
    for (const quaver of quavers) this.tones.push({ ...tone, delay: (tone.delay ?? 0) + (quaver * this.seconds) / 8 });
    return this;
  }

  #hertz(note: string): number {
    const fromA4 = NOTES.indexOf(note.slice(0, -1)) - 9 + (Number(note.slice(-1)) - 4) * 12;
    return 440 * 2 ** ((fromA4 + this.#semitonesUp) / 12);
  }
}
