import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { requireKnownFormat } from '@oscurilandia/core/room';
import { Database } from './sqlite-database.ts';
import { DATABASE_FILE, lockFolder } from './sqlite-file.ts';

/** Writes the database as it was at one instant, while a server may be using it. Resolves to the number of rooms. */
export function backUp(folder: string, openOutput: () => Writable): Promise<number> {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source)) throw new Error(`there is no ${source}. Set DATA_DIR to the server's folder.`);
  return withScratchFile(folder, async (copy) => {
    reading(source, (database) => database.copyTo(copy));
    const rooms = checkAndCountRooms(copy);
    await pipeline(createReadStream(copy), openOutput());
    return rooms;
  });
}

/** Puts a sound backup in place of the database, which is moved to the folder `replaced`. No server may be running. */
export async function restore(folder: string, backup: Readable): Promise<{ rooms: number; replaced?: string }> {
  mkdirSync(folder, { recursive: true });
  const lock = lockFolder(folder, 'A server is using DATA_DIR. Stop it first.');
  return withScratchFile(folder, async (copy) => {
    await pipeline(backup, createWriteStream(copy));
    const rooms = checkAndCountRooms(copy);
    const present = ['', '-wal', '-shm']
      .map((end) => DATABASE_FILE + end)
      .filter((name) => existsSync(join(folder, name)));
    const replaced = present.length > 0 ? mkdtempSync(join(folder, 'replaced-')) : undefined;
    if (replaced) for (const name of present) renameSync(join(folder, name), join(replaced, name));
    renameSync(copy, join(folder, DATABASE_FILE));
    return { rooms, replaced };
  }).finally(() => lock.close());
}

function checkAndCountRooms(file: string): number {
  return reading(file, (database) => {
    const ask = (pragma: string): unknown => database.pragma(pragma);
    // SQLite fills a last page that is cut short with zeros, and finds nothing wrong.
    const isWhole = statSync(file).size >= Number(ask('page_count')) * Number(ask('page_size'));
    if (!isWhole || ask('quick_check') !== 'ok') throw new Error('the database is damaged or cut short.');
    requireKnownFormat(Number(ask('user_version')));
    if (!database.prepare("SELECT 1 FROM pragma_table_info('rooms') WHERE name = 'watch_key'").get()) {
      throw new Error('it is empty, or not a database of rooms.');
    }
    return database.prepare('SELECT 1 FROM rooms').all().length;
  });
}

function reading<Result>(file: string, read: (database: Database) => Result): Result {
  const database = new Database(file, { readonly: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

/** Beside the database: a rename cannot cross disks, and a container's /tmp may be small. */
async function withScratchFile<Result>(folder: string, use: (file: string) => Promise<Result>): Promise<Result> {
  const scratch = mkdtempSync(join(folder, 'scratch-'));
  return use(join(scratch, DATABASE_FILE)).finally(() => rmSync(scratch, { recursive: true }));
}
