import type { Game } from '../game.ts';
import { Effects } from './effects.ts';
import { type LoggedEntry, NewerFormatError } from './entry.ts';
import { DivergenceError } from './replay-check.ts';
import { Room, type SavedRoom, type Trouble } from './room.ts';
import type { ArchiveRecord } from './vocabulary.ts';

export interface Rebuilt {
  room: Room;
  /** Made by the entries, and perhaps not archived yet. */
  records: ArchiveRecord[];
  /** What went wrong on the way, for the server's log. */
  faults: unknown[];
}

/**
 * A room from its snapshot and the entries since. An entry that makes a game throw is refused, on every node alike.
 * From one that replays differently, its match is stopped.
 */
export function rebuild(snapshot: string, entries: readonly LoggedEntry[], catalog: readonly Game[]): Rebuilt {
  const troubles = new Map<number, Trouble>();
  const faults: unknown[] = [];
  for (;;) {
    const effects = new Effects();
    const room = new Room(JSON.parse(snapshot) as SavedRoom, catalog, effects);
    let serial = 0;
    try {
      for (const logged of entries) {
        serial = logged.serial;
        room.apply(logged, effects, troubles.get(serial));
      }
      return { room, records: effects.records, faults: effects.fault ? [...faults, effects.fault] : faults };
    } catch (error) {
      const [culprit, trouble]: [number, Trouble] =
        error instanceof DivergenceError ? [error.serial, 'diverges'] : [serial, 'throws'];
      const known = troubles.get(culprit);
      if (error instanceof NewerFormatError || (known && (known === trouble || trouble === 'throws'))) throw error;
      troubles.set(culprit, trouble);
      faults.push(error);
    }
  }
}
