import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION, requireKnownFormat } from '@oscurilandia/core/room';
import { codeOf, Database } from './sqlite-database.ts';

export const DATABASE_FILE = 'oscurilandia.sqlite';
const SMALLEST_DATABASE_BYTES = 512;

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
    requireNotEmptied(join(folder, DATABASE_FILE));
    database = new Database(join(folder, DATABASE_FILE));
    requireKnownFormat(Number(database.pragma('user_version')));
    database.pragma('journal_mode = WAL');
    // Survives a killed process. Surviving a power cut would cost a disk flush on every commit.
    database.pragma('synchronous = NORMAL');
    database.exec(SCHEMA).pragma(`user_version = ${FORMAT_VERSION}`);
    return { database, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** SQLite would take it for a new database, and delete the log beside it. */
function requireNotEmptied(file: string): void {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? SMALLEST_DATABASE_BYTES;
  if (size >= SMALLEST_DATABASE_BYTES) return;
  throw new Error(`${DATABASE_FILE} is cut to ${size} bytes. Restore a backup, or delete it to start with no rooms.`);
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
