import type { KarelFunction, OutputLine, Span, TraceStep, World } from '@oscurilandia/core/games/karel';
import { clamp } from '../../../art/motion.ts';

/** A run that is being shown. */
export interface Playback {
  readonly source: string;
  readonly origin: 'editor' | 'line';
  readonly start: World;
  readonly steps: readonly TraceStep[];
  readonly defined: readonly KarelFunction[];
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

/** One step on. A run that hit a limit would take too long to watch, so it skips to its message, after its win if any. */
export function advanced(playback: Playback): Playback {
  const { steps, position } = playback;
  const skips = isRunaway(steps.at(-1)?.printed) && !hasWinAhead(playback);
  return movedTo(playback, skips ? steps.length : position + 1, true);
}

function hasWinAhead(playback: Playback): boolean {
  return worldShown(playback).status !== 'won' && playback.steps.at(-1)?.world.status === 'won';
}

/** Whether a line tells of something that went wrong. */
export function isFailure(line: OutputLine | undefined): boolean {
  return typeof line === 'object' && line.code !== 'information' && line.code !== 'output-cut';
}

function isRunaway(line: OutputLine | undefined): boolean {
  return typeof line === 'object' && (line.code === 'too-many-steps' || line.code === 'too-many-calls');
}
