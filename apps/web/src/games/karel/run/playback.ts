import type { KarelFunction, OutputLine, Span, TraceStep, World } from '@oscurilandia/core/games/karel';
import { clamp } from '../../../art/motion.ts';

/** Enough to see that a robot has begun to repeat itself. */
const REPEATS_PLAYED = 6;

/** A run that is being shown. */
export interface Playback {
  readonly source: string;
  readonly origin: 'editor' | 'line';
  readonly start: World;
  readonly steps: readonly TraceStep[];
  readonly defined: readonly KarelFunction[];
  /** How many steps are played before it skips to its end. */
  readonly worthPlaying: number;
  /** How many steps have been shown. */
  readonly position: number;
  readonly isPlaying: boolean;
}

export function worldShown({ start, steps, position }: Playback): World {
  return steps[position - 1]?.world ?? start;
}

export function isAtEnd({ steps, position }: Playback): boolean {
  return position === steps.length;
}

/** The statement that ran last, if the editor still holds the program that it belongs to. */
export function spanShown(playback: Playback | undefined, draft: string): Span | undefined {
  return playback && isOfDraft(playback, draft) ? playback.steps[playback.position - 1]?.at : undefined;
}

export function isOfDraft({ origin, source }: Playback, draft: string): boolean {
  return origin === 'editor' && source === draft;
}

export function movedTo(playback: Playback, wanted: number, isPlaying: boolean): Playback {
  const { length } = playback.steps;
  const position = clamp(wanted, 0, length);
  return { ...playback, position, isPlaying: isPlaying && position < length };
}

export function advanced(playback: Playback): Playback {
  const { steps, position, worthPlaying } = playback;
  return movedTo(playback, position < worthPlaying ? position + 1 : steps.length, true);
}

/** A run that hit a limit would take too long to watch, so it is played only while it does something new. */
export function stepsWorthPlaying(steps: readonly TraceStep[]): number {
  if (!isRunaway(steps.at(-1)?.printed)) return steps.length;
  const seen = new Set<string>();
  let lastNew = 0;
  for (const [index, { at, world }] of steps.slice(0, -1).entries()) {
    const { row, column, facing } = world.robot;
    const moment = [at.line, at.column, row, column, facing, world.bag, world.status].join();
    if (!seen.has(moment)) lastNew = index + 1;
    seen.add(moment);
  }
  return lastNew + REPEATS_PLAYED;
}

/** Whether a line tells of something that went wrong. */
export function isFailure(line: OutputLine | undefined): boolean {
  return typeof line === 'object' && line.code !== 'information' && line.code !== 'output-cut';
}

function isRunaway(line: OutputLine | undefined): boolean {
  return typeof line === 'object' && (line.code === 'too-many-steps' || line.code === 'too-many-calls');
}
