import type { Game } from '../game.ts';
import { Effects } from './effects.ts';
import { FORMAT_VERSION, type LoggedEntry, NewerFormatError } from './entry.ts';
import { OldRoom } from './formats/1-and-2/replay.ts';
import { upgradeRoom } from './formats/upgrade.ts';
import type { Trouble } from './recovery.ts';
import { DivergenceError } from './replay-check.ts';
import { Room } from './room.ts';
import type { ArchiveRecord } from './vocabulary.ts';

export interface Rebuilt {
  room: Room;
  /** Made by the entries, and perhaps not archived yet. */
  records: (Omit<ArchiveRecord, 'body'> & { body: unknown })[];
  /** What went wrong on the way, for the server's log. */
  faults: unknown[];
  /** The store holds the room in an earlier format alone, so an earlier release may still be adding to its log. */
  isOldFormat: boolean;
}

interface Replayer {
  apply(logged: LoggedEntry, effects: Effects, trouble?: Trouble): unknown;
}

/**
 * A room from its snapshot and the entries since. It changes format at its first entry in today's: those before are
 * replayed by frozen code, and all from there on by today's room. So every node converts it alike, whenever it does.
 */
export function rebuild(snapshot: string, entries: readonly LoggedEntry[], catalog: readonly Game[]): Rebuilt {
  if (JSON.parse(snapshot).format >= FORMAT_VERSION) {
    return { ...replay((effects) => new Room(JSON.parse(snapshot), catalog, effects), entries), isOldFormat: false };
  }
  const change = entries.findIndex(({ format }) => format >= FORMAT_VERSION);
  const before = change < 0 ? entries : entries.slice(0, change);
  const old = replay((effects) => new OldRoom(JSON.parse(snapshot), catalog, effects), before);
  const upgraded = JSON.stringify(upgradeRoom(old.room.save(), catalog));
  const { room, records, faults } = rebuild(upgraded, entries.slice(before.length), catalog);
  return {
    room,
    records: [...old.room.records, ...records],
    faults: [...old.faults, ...faults],
    isOldFormat: change < 0,
  };
}

/** An entry that makes a game throw is refused, on every node alike. From one that replays differently, its match is stopped. */
function replay<Opened extends Replayer>(
  open: (effects: Effects) => Opened,
  entries: readonly LoggedEntry[],
): { room: Opened; records: ArchiveRecord[]; faults: unknown[] } {
  const troubles = new Map<number, Trouble>();
  const faults: unknown[] = [];
  for (;;) {
    const effects = new Effects();
    const room = open(effects);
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
