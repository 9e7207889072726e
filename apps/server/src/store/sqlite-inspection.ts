import { createHash } from 'node:crypto';
import type { Game } from '@oscurilandia/core';
import { requireKnownFormat } from '@oscurilandia/core/room';
import { openRoom } from '../live/open-room.ts';
import { type Database, type WithBytes, withText } from './sqlite-database.ts';
import { DamagedRoomError, type StoredEntry, type StoredRecord, type StoredRoom } from './store.ts';

export const DAMAGED = 'the database is damaged or cut short.';

export interface Inspection {
  rooms: number;
  /** Why, by room code. */
  unopened: Map<string, string>;
}

interface Contents extends StoredRoom {
  code: string;
  records: StoredRecord[];
}

/** Opens every room as a server would, and changes nothing. Throws if the file as a whole is unsound. */
export function inspect(database: Database, catalog: readonly Game[]): Inspection {
  if (database.pragma('integrity_check') !== 'ok') throw new Error(DAMAGED);
  requireKnownFormat(Number(database.pragma('user_version')));
  if (!hasColumn(database, 'rooms', 'watch_key')) throw new Error('it is empty, or not a database of rooms.');
  const checksums = hasColumn(database, 'checksums', 'sha256')
    ? database.prepare<[code: string], { sha256: string }>('SELECT sha256 FROM checksums WHERE room = ?')
    : undefined;

  const inspection: Inspection = { rooms: 0, unopened: new Map() };
  for (const room of roomsIn(database)) {
    inspection.rooms++;
    try {
      if (checksums && checksums.get(room.code)?.sha256 !== checksumOf(room)) {
        throw new Error('It has changed since the backup was made.');
      }
      prove(room, catalog);
    } catch (error) {
      inspection.unopened.set(room.code, (error as Error).message);
    }
  }
  return inspection;
}

/** SQLite keeps none of its own, and a room in which one digit has changed would still open. */
export function addChecksums(database: Database): void {
  database.atomically(() => {
    database.exec('CREATE TABLE file.checksums (room TEXT PRIMARY KEY, sha256 TEXT NOT NULL) STRICT');
    const insert = database.prepare('INSERT INTO checksums VALUES (?, ?)');
    for (const room of roomsIn(database)) insert.run(room.code, checksumOf(room));
  });
}

function checksumOf({ code, watchKey, snapshot, entries, records }: Contents): string {
  const hash = createHash('sha256').update(`${code} ${watchKey} ${snapshot.serial} ${snapshot.body}`);
  for (const { serial, at, body } of entries) hash.update(`\n${serial} ${at} ${body}`);
  for (const { kind, key, body } of records) hash.update(`\n${kind} ${key} ${body}`);
  return hash.digest('base64url');
}

function prove(room: Contents, catalog: readonly Game[]): void {
  openRoom(room, catalog);
  try {
    for (const { body } of room.records) JSON.parse(body);
  } catch (cause) {
    throw new DamagedRoomError(cause);
  }
}

/** One at a time, since all of them may not fit in memory. */
function* roomsIn(database: Database): Generator<Contents> {
  const selectRoom = database.prepare<[code: string], { watchKey: string; serial: number; body: string }>(
    'SELECT watch_key AS watchKey, serial, snapshot AS body FROM rooms WHERE code = ?',
  );
  const selectRecords = database.prepare<[code: string], StoredRecord>(
    'SELECT kind, key, body FROM records WHERE room = ? ORDER BY kind, key',
  );
  const selectLog = database.prepare<[code: string], WithBytes<StoredEntry>>(
    'SELECT serial, at, CAST(body AS BLOB) AS body FROM log WHERE room = ? ORDER BY serial',
  );
  const journal = journalOf(database);
  for (const { code } of database.prepare<[], { code: string }>('SELECT code FROM rooms ORDER BY code').all()) {
    const row = selectRoom.get(code);
    if (!row) continue;
    const { watchKey, ...snapshot } = row;
    const newest = journal.get(code)?.filter(({ serial }) => serial > snapshot.serial) ?? [];
    const entries = [...selectLog.all(code), ...newest].map(withText);
    yield { code, watchKey, snapshot, entries, records: selectRecords.all(code) };
  }
}

/** By room. It is small and has no index, so it is read once. */
function journalOf(database: Database): Map<string, WithBytes<StoredEntry>[]> {
  const byRoom = new Map<string, WithBytes<StoredEntry>[]>();
  if (!hasColumn(database, 'journal', 'room')) return byRoom;
  const select = database.prepare<[], WithBytes<StoredEntry> & { room: string }>(
    'SELECT room, serial, at, CAST(body AS BLOB) AS body FROM journal ORDER BY rowid',
  );
  for (const { room, ...entry } of select.all()) {
    const entries = byRoom.get(room) ?? [];
    entries.push(entry);
    byRoom.set(room, entries);
  }
  return byRoom;
}

function hasColumn(database: Database, table: string, column: string): boolean {
  return database.prepare('SELECT 1 FROM pragma_table_info(?) WHERE name = ?').get(table, column) !== undefined;
}
