import type { BotLevel, BotPlan, Moment, PlayerId } from '../../game.ts';
import type { PlazaRules } from './plaza.ts';
import type { EggsOptions, EggsTypes, EggsView, Recording } from './types.ts';

/** The options that a host has set. */
export type Choices = { [Name in keyof EggsOptions]?: EggsOptions[Name] | undefined };

/** A way to play the egg battle. Adding one takes a file in `modes/`, and a line in `all.ts` there. */
export interface Mode extends PlazaRules {
  /** Fills in its defaults, and leaves out or fixes what it has no use for. */
  options(choices: Choices): Omit<EggsOptions, 'mode'>;
  /** Whether a crowd is split into several plazas. */
  hasHeats: boolean;
  /** One more board after the last round, for everyone together. */
  finale?: PlazaRules;
  bot(seat: PlayerId, view: EggsView, level: BotLevel, moment: Moment): BotPlan<EggsTypes> | undefined;
  /** What to archive of a round, if not the recording itself. */
  replay?(recording: Recording): unknown;
}
