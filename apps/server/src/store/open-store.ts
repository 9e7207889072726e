import type { Clock } from '../clock.ts';
import type { Settings } from '../settings.ts';
import { SqliteStore } from './sqlite.ts';
import type { RoomStore } from './store.ts';

/** Rejects with one line that names the setting at fault. */
export async function openStore({ dataDir }: Settings, clock: Clock): Promise<RoomStore> {
  try {
    return new SqliteStore(dataDir, clock);
  } catch (cause) {
    throw new Error(`Cannot open DATA_DIR (${dataDir}): ${(cause as Error).message}`, { cause });
  }
}
