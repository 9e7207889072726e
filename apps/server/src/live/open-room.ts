import type { Game } from '@oscurilandia/core';
import { NewerFormatError, type Rebuilt, rebuild } from '@oscurilandia/core/room';
import { DamagedRoomError, type StoredRoom } from '../store/store.ts';
import { readEntry } from './entry-text.ts';

/** A room from what the store holds of it. Throws a `NewerFormatError` or a `DamagedRoomError`. */
export function openRoom(
  { snapshot, entries }: StoredRoom,
  catalog: readonly Game[],
): Rebuilt & { lastSeed: string | undefined } {
  try {
    const logged = entries.map(readEntry);
    const rebuilt = rebuild(snapshot.body, logged, catalog);
    // A field that is missing may not be missed until it is shown.
    rebuilt.room.view();
    return { ...rebuilt, lastSeed: logged.at(-1)?.seed };
  } catch (cause) {
    throw cause instanceof NewerFormatError ? cause : new DamagedRoomError(cause);
  }
}
