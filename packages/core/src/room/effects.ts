import type { GameTypes, Moment, Notice, PlayerId } from '../game.ts';
import type { OptionsRead } from './entry.ts';
import type { Versions } from './rules.ts';
import type { ArchiveRecord, Reacted } from './vocabulary.ts';

/** What applying an entry did, for the node to pass on. */
export class Effects {
  readonly notices: Notice<GameTypes>[] = [];
  readonly reactions: Reacted[] = [];
  readonly records: ArchiveRecord[] = [];
  /** The `RoomView` may differ, or the clock has jumped. */
  roomChanged = false;
  /** Everyone's view of the match changed in a way that the notices do not tell. */
  viewChanged = false;
  /** Or only these viewers' did, perhaps with repeats. Null stands for spectators. */
  readonly viewChangedFor: (PlayerId | null)[] = [];
  /** A bug in a game, which cost it its match. */
  fault: unknown;

  /** For what a match says outside a move. */
  redraw(notices: Notice<GameTypes>[]): void {
    this.notices.push(...notices);
    this.viewChanged = true;
  }
}

export interface MatchStep extends Moment {
  effects: Effects;
}

/** One entry on its way through the room. */
export interface Step extends MatchStep {
  /** The entry's time, in milliseconds since 1970. */
  at: number;
  /** As they were when the entry was written. */
  versions: Versions;
  optionsRead: OptionsRead[];
}
