import type { Ms, PlayerId } from '../../../game.ts';
import type { Failure } from '../commands.ts';
import type { Stop } from '../language/interpreter.ts';
import type { Mistake } from '../language/syntax.ts';
import type { StageLabel } from '../options.ts';

/** A pupil whose latest program failed is stuck after this many attempts at the stage, or this long on it. */
const STUCK = { attempts: 3, timeMs: 4 * 60_000 };

/** One pupil's work on one stage, up to clearing it. */
export interface Mark {
  attempts: number;
  /** Spent working. */
  timeMs: Ms;
  cleared: boolean;
}

/** Why a program does not clear its stage. */
export type Slip =
  | ({ kind: 'syntax' } & Mistake)
  | ({ kind: 'run'; line: number } & (Stop | { code: Failure }))
  | { kind: 'route'; code: 'rocks-left'; rocks: number }
  | { kind: 'empty'; code: 'nothing-to-run' };

/** What the teacher knows of a pupil. */
export interface Pupil {
  player: PlayerId;
  /** The number of the stage that they are on, `null` for a custom map. */
  stage: number | null;
  /** At that stage. */
  attempts: number;
  /** Of their latest attempt at that stage. */
  lastMistake: Slip | null;
  /** When that attempt was, in match time. */
  triedAt: Ms;
  /** The last program that they ran. */
  source: string;
  /** The place in `marks` of the stage that it was written for. */
  sourceAt: number;
  /** For each stage that they have reached. The last is the one that they are on. */
  marks: readonly Mark[];
}

/** All that a projector knows of the class. */
export interface Tally {
  pupils: number;
  /** For each stage, how many have cleared it. */
  cleared: number[];
}

export interface LessonSheet {
  stages: readonly StageLabel[];
  pupils: readonly Pupil[];
}

export type Progress = 'done' | 'trying' | 'stuck' | 'not-started';

export const NO_MARK: Mark = { attempts: 0, timeMs: 0, cleared: false };

/** By default, of the stage that they are on. */
export function markOf({ marks }: Pick<Pupil, 'marks'>, place = marks.length - 1): Mark {
  return marks[place] ?? NO_MARK;
}

/** With `now`, the time since their latest attempt counts too: whoever has stopped trying needs help most. */
export function progressOf(pupil: Pupil, place?: number, now = pupil.triedAt): Progress {
  const { attempts, timeMs, cleared } = markOf(pupil, place);
  if (cleared) return 'done';
  if (attempts === 0) return 'not-started';
  const isLong = attempts >= STUCK.attempts || timeMs + now - pupil.triedAt >= STUCK.timeMs;
  return pupil.lastMistake && isLong ? 'stuck' : 'trying';
}

export function tallyOf({ stages, pupils }: LessonSheet): Tally {
  const cleared = stages.map((_, place) => pupils.filter((pupil) => markOf(pupil, place).cleared).length);
  return { pupils: pupils.length, cleared };
}
