import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION, requireKnownFormat } from '@oscurilandia/core/room';
import { codeOf, Database, reading } from './sqlite-database.ts';

export const DATABASE_FILE = 'oscurilandia.sqlite';
/** SQLite's default, which every release has kept. */
const PAGE_BYTES = 4096;
/** The file's `application_id` until it is closed. A file that has it is incomplete without its -wal. */
export const IN_USE = 1;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS file.rooms (
    code TEXT PRIMARY KEY,
    watch_key TEXT NOT NULL UNIQUE,
    serial INTEGER NOT NULL,
    at INTEGER NOT NULL,
    snapshot TEXT NOT NULL
  ) STRICT;
  CREATE INDEX IF NOT EXISTS file.rooms_by_use ON rooms (at);
  CREATE TABLE IF NOT EXISTS file.log (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    serial INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, serial)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS file.journal (
    room TEXT NOT NULL,
    serial INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE TABLE IF NOT EXISTS file.records (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, kind, key)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS file.heartbeat (id INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;
  DROP TABLE IF EXISTS file.checksums;
`;

export interface SqliteFile {
  database: Database;
  close(): void;
}

/** Opens the database in a folder, creating both if need be. One written by a later version is left untouched. */
export function openSqliteFile(folder: string): SqliteFile {
  mkdirSync(folder, { recursive: true });
  const lock = lockFolder(folder, 'Another server is using it. Several nodes need REDIS_URL.');
  let database: Database | undefined;
  const close = (): void => {
    database?.close();
    lock.close();
  };
  try {
    requireNotCut(join(folder, DATABASE_FILE));
    database = new Database(join(folder, DATABASE_FILE));
    requireKnownFormat(Number(database.pragma('user_version')));
    database.pragma('journal_mode = WAL');
    // Survives a killed process. Surviving a power cut would cost a disk flush on every commit.
    database.pragma('synchronous = NORMAL');
    database.exec(SCHEMA).pragma(`user_version = ${FORMAT_VERSION}`);
    const opened = database;
    markAs(opened, IN_USE);
    return {
      database,
      close() {
        markAs(opened, 0);
        close();
      },
    };
  } catch (error) {
    close();
    throw error;
  }
}

/** The mark only helps `restore` to refuse, so a full disk does not keep a server from starting or stopping. */
function markAs(database: Database, mark: number): void {
  try {
    database.pragma(`application_id = ${mark}`);
    database.pragma('wal_checkpoint');
  } catch {}
}

/** SQLite takes an empty file for a new database, and deletes its log. It fills a last page that is cut with zeros. */
function requireNotCut(file: string): void {
  const size = sizeOf(file);
  if (size === undefined || (size > 0 && !endsMidPage(file))) return;
  throw new Error(`${DATABASE_FILE} is cut to ${size} bytes. Restore a backup, or delete it to start with no rooms.`);
}

/** A disk that filled up can leave half a page too, but then the -wal beside it still has all of that page. */
function endsMidPage(file: string): boolean {
  if (!sizeOf(`${file}-wal`)) return isCutShort(file);
  return isCutShort(file) && reading(file, (database) => database.pragma('integrity_check')) !== 'ok';
}

export function isCutShort(file: string): boolean {
  return (sizeOf(file) ?? 0) % PAGE_BYTES !== 0;
}

function sizeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.size;
}

/** Two servers on one file would not hear each other. The lock is a file of its own so that backups can still read. */
export function lockFolder(folder: string, whenHeld: string): Database {
  let lock: Database | undefined;
  try {
    lock = new Database(join(folder, 'oscurilandia.lock'));
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('BEGIN EXCLUSIVE');
  } catch (cause) {
    lock?.close();
    throw codeOf(cause) === 'SQLITE_BUSY' ? new Error(whenHeld, { cause }) : cause;
  }
}
