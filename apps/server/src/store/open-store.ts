import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Settings } from '../settings.ts';
import { RedisStore } from './redis.ts';
import { SqliteStore } from './sqlite.ts';
import type { RoomStore } from './store.ts';

/** Rejects with one line that names the setting at fault. */
export async function openStore({ dataDir, redisUrl }: Settings, clock: Clock, logger: Logger): Promise<RoomStore> {
  try {
    return redisUrl ? await RedisStore.open(redisUrl, clock, logger) : new SqliteStore(dataDir, clock);
  } catch (cause) {
    // Only the host, since the rest of the URL may hold a password.
    const setting = redisUrl ? `REDIS_URL (${redisUrl.host})` : `DATA_DIR (${dataDir})`;
    throw new Error(`Cannot open ${setting}: ${(cause as Error).message}`, { cause });
  }
}
