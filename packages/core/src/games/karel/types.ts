import type { Ms, PlayerId } from '../../game.ts';
import type { OutputLine } from './language/interpreter.ts';
import type { RunRefusal } from './language/run.ts';
import type { Learner } from './lesson/learner.ts';
import type { KarelOptions } from './options.ts';
import type { Racer } from './racer.ts';
import type { KarelEvent, KarelView } from './view.ts';
import type { World } from './world.ts';

export type KarelCommand =
  | { type: 'run'; source: string }
  /** The first `steps` of a program, from the stage's start: as much as the player has been shown. */
  | { type: 'try'; source: string; steps: number }
  | { type: 'reset' }
  | { type: 'nextStage' };

/** What the answer to an accepted move adds. */
export interface KarelAnswer {
  output: OutputLine[];
}

/** What was dealt at the start. */
export interface Course {
  start: World;
  endsAt: Ms | null;
}

export interface SavedKarel {
  race: Course;
  racers: readonly Racer[];
  departed: readonly Racer[];
  over: boolean;
}

export interface SavedLesson {
  /** In the order they came, with those who have left. */
  learners: readonly Learner[];
  teacher: PlayerId | null;
  endsAt: Ms | null;
  over: boolean;
}

export interface KarelTypes {
  options: KarelOptions;
  loadout: Record<string, never>;
  command: KarelCommand;
  view: KarelView;
  event: KarelEvent;
  refusal: RunRefusal['error'] | 'not-cleared' | 'last-stage';
  saved: SavedKarel | SavedLesson;
}
