import type { ObjectEntries } from 'valibot';
import type { BotLevel, BotPlan, Ending, Moment, Ms, PlayerId } from '../../game.ts';
import { wholeNumber } from '../../schemas.ts';
import { LAST_LINE } from './fleet.ts';
import type { Dealer } from './plaza.ts';
import type { ModeTypes, Recording } from './types.ts';

/** The options that a host has set. */
export type Choices<T extends ModeTypes> = Partial<T['options']>;

/** A way to play the egg battle. Adding one takes a folder in `modes/`, and a line in `all.ts` there. */
export interface Mode<T extends ModeTypes = ModeTypes> extends Dealer<T> {
  /** The schemas of the options that are its own. */
  choices?: ObjectEntries;
  /** Fills in its defaults, and leaves out or fixes what it has no use for. */
  options(choices: Choices<T>): Omit<T['options'], 'mode'>;
  /** By type, the schemas of each move's fields. */
  moves: Record<string, ObjectEntries>;
  /** The moves that need no flight. */
  instant?: string[];
  /** What an event changes in the view of its plaza. */
  patch(plaza: T['plaza'], event: T['event']): Partial<T['plaza']>;
  /** Whether a crowd is split into several plazas. */
  hasHeats: boolean;
  /** One more board after the last round, for everyone together. */
  finale?: Dealer<T>;
  /** What it carries from round to round, as a match begins. See `Setup.records`. */
  keep?(options: T['options'], records: Readonly<Record<string, number>>): T['kept'];
  /** For a mode that the whole room wins or loses, which takes at least two. */
  together?: {
    /** Between rounds, in place of the time that a report takes. */
    breakMs: Ms;
    /** No more rounds follow, once it is. */
    isLost(kept: T['kept']): boolean;
    ending(kept: T['kept'], options: T['options']): Ending;
  };
  bot(seat: PlayerId, view: T['view'], level: BotLevel, moment: Moment): BotPlan<T> | undefined;
  /** See `Game.botRest`. */
  botRest?(seat: PlayerId, view: T['view'], moment: Moment): Ms;
  /** What to archive of a round, if not the recording itself. */
  replay?(recording: Recording): unknown;
}

/** The fields of a move at a cell. */
export const AT_CELL = { row: wholeNumber(0, LAST_LINE), column: wholeNumber(0, LAST_LINE) };
