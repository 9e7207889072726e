import type { Game } from '../game.ts';
import { Effects } from './effects.ts';
import { type LoggedEntry, NewerFormatError } from './entry.ts';
import { Room, type SavedRoom } from './room.ts';
import type { ArchiveRecord } from './vocabulary.ts';

export interface Rebuilt {
  room: Room;
  /** Made by the entries, and perhaps not archived yet. */
  records: ArchiveRecord[];
}

/** A room from its snapshot and the entries since. An entry that makes a game throw is refused, on every node alike. */
export function rebuild(snapshot: string, entries: readonly LoggedEntry[], catalog: readonly Game[]): Rebuilt {
  const faulty = new Set<LoggedEntry>();
  for (;;) {
    const room = new Room(JSON.parse(snapshot) as SavedRoom, catalog);
    const records: ArchiveRecord[] = [];
    const culprit = entries.find((logged) => {
      const effects = new Effects();
      try {
        room.apply(logged, effects, faulty.has(logged));
      } catch (error) {
        if (error instanceof NewerFormatError || faulty.has(logged)) throw error;
        return true;
      }
      records.push(...effects.records);
      return false;
    });
    if (!culprit) return { room, records };
    faulty.add(culprit);
  }
}
