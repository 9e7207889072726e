import { createReadStream, createWriteStream, openSync } from 'node:fs';
import { Command } from 'commander';
import { readSettings } from './settings.ts';
import { backUp, restore } from './store/sqlite-backup.ts';
import { codeOf } from './store/sqlite-database.ts';

const STANDARD_STREAM = '-';
const REASONS: Record<string, string> = {
  EEXIST: 'that file exists, and a backup overwrites nothing.',
  ENOENT: 'there is no such file or folder.',
  EISDIR: 'that is a folder.',
  SQLITE_NOTADB: 'it is not a SQLite database, or was changed on the way.',
  SQLITE_CORRUPT: 'the database is damaged or cut short.',
};

export function backupCommand(): Command {
  return fileCommand('backup', 'Cannot back up to', async (file, dataDir) => {
    if (file === STANDARD_STREAM && process.stdout.isTTY) throw new Error('a terminal would garble it. Add > FILE.');
    // It holds every room's code, so only its owner may read it.
    const rooms = await backUp(dataDir, () =>
      file === STANDARD_STREAM ? process.stdout : createWriteStream(file, { flags: 'wx', mode: 0o600 }),
    );
    return `Backed up ${counted(rooms)}.`;
  }).description('copy every room to a new file, or to - for standard output. Play goes on');
}

export function restoreCommand(): Command {
  return fileCommand('restore', 'Cannot restore from', async (file, dataDir) => {
    const backup = file === STANDARD_STREAM ? process.stdin : createReadStream(file, { fd: openSync(file, 'r') });
    const { rooms, replaced } = await restore(dataDir, backup);
    return `Restored ${counted(rooms)}.${replaced ? ` The database that was there is now in ${replaced}.` : ''}`;
  }).description('put a backup, or - for standard input, in place of the rooms of a stopped server');
}

function fileCommand(name: string, failure: string, act: (file: string, dataDir: string) => Promise<string>): Command {
  return new Command(name)
    .argument('<file>')
    .option('--data-dir <folder>', "where the SQLite file lives (default: the server's, from DATA_DIR)")
    .action(async (file: string, typed: { dataDir?: string }, { parent }: Command) => {
      const { dataDir, redisUrl } = readSettings({ ...parent?.opts(), ...typed });
      try {
        if (redisUrl && !typed.dataDir) throw new Error('with REDIS_URL the rooms are in Redis: use its own backup.');
        // Standard output may be carrying the backup.
        console.error(await act(file, dataDir));
      } catch (cause) {
        throw new Error(`${failure} ${file}: ${REASONS[codeOf(cause)] ?? (cause as Error).message}`, { cause });
      }
    });
}

function counted(rooms: number): string {
  return rooms === 1 ? '1 room' : `${rooms} rooms`;
}
