import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION, requireKnownFormat } from '@oscurilandia/core/room';
import Database from 'better-sqlite3';

export const DATABASE_FILE = 'oscurilandia.sqlite';
const SMALLEST_DATABASE_BYTES = 512;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    watch_key TEXT NOT NULL UNIQUE,
    serial INTEGER NOT NULL,
    at INTEGER NOT NULL,
    snapshot TEXT NOT NULL
  ) STRICT;
  CREATE INDEX IF NOT EXISTS rooms_by_use ON rooms (at);
  CREATE TABLE IF NOT EXISTS log (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    serial INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, serial)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS journal (
    room TEXT NOT NULL,
    serial INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE TABLE IF NOT EXISTS records (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, kind, key)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS heartbeat (id INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;
`;

export interface SqliteFile {
  database: Database.Database;
  close(): void;
}

/** Opens the database in a folder, creating both if need be. One written by a later version is left untouched. */
export function openSqliteFile(folder: string): SqliteFile {
  mkdirSync(folder, { recursive: true });
  const lock = lockFolder(folder, 'Another server is using it. Several nodes need REDIS_URL.');
  let database: Database.Database | undefined;
  const close = (): void => {
    database?.close();
    lock.close();
  };
  try {
    requireNotEmptied(join(folder, DATABASE_FILE));
    // Waiting for a lock would block the event loop, so a busy database is one that cannot be written.
    database = new Database(join(folder, DATABASE_FILE), { timeout: 0 });
    requireKnownFormat(Number(database.pragma('user_version', { simple: true })));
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
export function lockFolder(folder: string, whenHeld: string): Database.Database {
  const lock = new Database(join(folder, 'oscurilandia.lock'), { timeout: 0 });
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (cause) {
    lock.close();
    const isHeld = cause instanceof Database.SqliteError && cause.code === 'SQLITE_BUSY';
    throw isHeld ? new Error(whenHeld, { cause }) : cause;
  }
}
