import type { Game } from '@oscurilandia/core';
import { Command } from 'commander';
import { readSettings } from './settings.ts';
import { backUp, listUnopened, restore } from './store/sqlite-backup.ts';
import { codeOf } from './store/sqlite-database.ts';
import { DAMAGED, type Inspection } from './store/sqlite-inspection.ts';

const STANDARD_STREAM = '-';
const REASONS: Record<string, string> = {
  EEXIST: 'that file exists, and a backup overwrites nothing.',
  ENOENT: 'there is no such file or folder.',
  EISDIR: 'that is a folder.',
  ENOSPC: 'the disk is full.',
  SQLITE_FULL: 'the disk of DATA_DIR is full, and needs room for a copy.',
  SQLITE_NOTADB: 'it is not a SQLite database, or was changed on the way.',
  SQLITE_CORRUPT: DAMAGED,
};

interface Typed {
  dataDir?: string;
  force?: boolean;
}

export function backupCommand(catalog: readonly Game[]): Command {
  return fileCommand('backup', 'Cannot back up to', async (file, dataDir) => {
    if (file === STANDARD_STREAM && process.stdout.isTTY) throw new Error('a terminal would garble it. Add > FILE.');
    const inspection = await backUp(dataDir, file === STANDARD_STREAM ? process.stdout : file, catalog);
    return `Backed up ${counted(inspection)}.${warning(inspection)}`;
  }).description('copy every room to a new file, or to - for standard output. Play goes on');
}

export function restoreCommand(catalog: readonly Game[]): Command {
  return fileCommand('restore', 'Cannot restore from', async (file, dataDir, force) => {
    const backup = file === STANDARD_STREAM ? process.stdin : file;
    const { replaced, ...inspection } = await restore(dataDir, backup, catalog, force);
    const moved = replaced ? ` The database that was there is now in ${replaced}.` : '';
    return `Restored ${counted(inspection)}.${moved}${warning(inspection)}`;
  })
    .description('put a backup, or - for standard input, in place of the rooms of a stopped server')
    .option('--force', 'even if some of its rooms are damaged or missing');
}

function fileCommand(
  name: string,
  failure: string,
  act: (file: string, dataDir: string, force: boolean) => Promise<string>,
): Command {
  return new Command(name)
    .argument('<file>')
    .option('--data-dir <folder>', "where the SQLite file lives (default: the server's, from DATA_DIR)")
    .action(async (file: string, { force = false, ...typed }: Typed, { parent }: Command) => {
      const { dataDir, redisUrl } = readSettings({ ...parent?.opts(), ...typed });
      try {
        if (redisUrl && !typed.dataDir) throw new Error('with REDIS_URL the rooms are in Redis: use its own backup.');
        // Standard output may be carrying the backup.
        console.error(await act(file, dataDir, force));
      } catch (cause) {
        throw new Error(`${failure} ${file}: ${REASONS[codeOf(cause)] ?? (cause as Error).message}`, { cause });
      }
    });
}

function warning(inspection: Inspection): string {
  return inspection.unopened.size > 0 ? `\nWarning: of those, these cannot be used.${listUnopened(inspection)}` : '';
}

function counted({ rooms }: Inspection): string {
  return rooms === 1 ? '1 room' : `${rooms} rooms`;
}
