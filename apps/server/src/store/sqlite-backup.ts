import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Game } from '@oscurilandia/core';
import { Database, reading, using } from './sqlite-database.ts';
import { DATABASE_FILE, IN_USE, isCutShort, lockFolder } from './sqlite-file.ts';
import { addChecksums, DAMAGED, type Inspection, inspect } from './sqlite-inspection.ts';

const FORCE = '\nNothing was changed. Add --force to restore it as it is.';

/** Writes the database as it was at one instant, while a server may be using it, to a new file or a stream. */
export function backUp(folder: string, output: string | Writable, catalog: readonly Game[]): Promise<Inspection> {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source)) throw new Error(`there is no ${source}. Set DATA_DIR to the server's folder.`);
  return withScratchFile(folder, async (copy) => {
    copyWithLog(source, copy);
    const inspection = using(new Database(copy), (database) => {
      const found = inspect(database, catalog);
      addChecksums(database);
      return found;
    });
    if (typeof output === 'string') await copyToNewFile(copy, output);
    else await pipeline(createReadStream(copy), output);
    return inspection;
  });
}

/**
 * Puts a backup in place of the database, which is moved to the folder `replaced`. No server may be running. Unless
 * forced, it changes nothing if a room does not open or may be missing.
 */
export async function restore(
  folder: string,
  backup: string | Readable,
  catalog: readonly Game[],
  force: boolean,
): Promise<Inspection & { replaced?: string }> {
  mkdirSync(folder, { recursive: true });
  const lock = lockFolder(folder, 'A server is using DATA_DIR. Stop it first.');
  return withScratchFile(folder, async (copy) => {
    await fetchBackup(backup, copy);
    const inspection = reading(copy, (database) => {
      if (isCutShort(copy)) throw new Error(DAMAGED);
      const found = inspect(database, catalog);
      if (!force) requireComplete(database, found);
      return found;
    });
    const present = ['', '-wal', '-shm']
      .map((end) => DATABASE_FILE + end)
      .filter((name) => existsSync(join(folder, name)));
    const replaced = present.length > 0 ? mkdtempSync(join(folder, 'replaced-')) : undefined;
    if (replaced) for (const name of present) renameSync(join(folder, name), join(replaced, name));
    renameSync(copy, join(folder, DATABASE_FILE));
    return { ...inspection, replaced };
  }).finally(() => lock.close());
}

/** A line for each room. */
export function listUnopened({ unopened }: Inspection): string {
  return [...unopened].map(([code, reason]) => `\n  ${code}: ${reason}`).join('');
}

async function fetchBackup(backup: string | Readable, copy: string): Promise<void> {
  if (typeof backup === 'string' && existsSync(backup) && existsSync(`${realpathSync(backup)}-wal`)) {
    return copyWithLog(backup, copy);
  }
  const input = typeof backup === 'string' ? createReadStream(backup) : backup;
  await pipeline(input, createWriteStream(copy, { flush: true }));
}

/** With the latest writes, which are in the -wal file beside it, and without the marks that no longer hold. */
function copyWithLog(source: string, copy: string): void {
  reading(source, (database) => database.copyTo(copy));
  using(new Database(copy), (database) =>
    database.exec('DROP TABLE IF EXISTS file.checksums').pragma('application_id = 0'),
  );
}

function requireComplete(database: Database, inspection: Inspection): void {
  if (database.pragma('application_id') === IN_USE) {
    throw new Error(
      `it is from a server that was running or killed, and lacks the -wal file with its latest rooms.${FORCE}`,
    );
  }
  if (inspection.unopened.size > 0) {
    throw new Error(`some rooms in it cannot be used.${listUnopened(inspection)}${FORCE}`);
  }
}

/** A file that is cut short would pass for a backup, and block the next try. */
export async function copyToNewFile(source: string, file: string): Promise<void> {
  // It holds every room's code, so only its owner may read it.
  const fd = openSync(file, 'wx', 0o600);
  try {
    await pipeline(createReadStream(source), createWriteStream(file, { fd, flush: true }));
  } catch (error) {
    rmSync(file);
    throw error;
  }
}

/** Beside the database: a rename cannot cross disks, and a container's /tmp may be small. */
async function withScratchFile<Result>(folder: string, use: (file: string) => Promise<Result>): Promise<Result> {
  const scratch = mkdtempSync(join(folder, 'scratch-'));
  return use(join(scratch, DATABASE_FILE)).finally(() => rmSync(scratch, { recursive: true }));
}
