import type { Database, Statement, WithBytes } from './sqlite-database.ts';
import type { RecordKind, StoredEntry } from './store.ts';

export type Head = Pick<StoredEntry, 'serial' | 'at'>;

export interface Statements {
  countRooms: Statement<[], { rooms: number }>;
  insertRoom: Statement<[code: string, watchKey: string, at: number, snapshot: string]>;
  findCode: Statement<[{ key: string }], { code: string }>;
  selectRoom: Statement<[code: string], { watchKey: string; serial: number; body: string }>;
  selectLog: Statement<[code: string], WithBytes<StoredEntry>>;
  selectHead: Statement<[{ code: string }], Head>;
  replaceSnapshot: Statement<[{ code: string; serial: number; at: number; body: string }]>;
  trimLog: Statement<[code: string, serial: number]>;
  insertRecord: Statement<[kind: RecordKind, key: string, body: string, code: string]>;
  selectRecord: Statement<[code: string, kind: RecordKind, key: string], { body: string }>;
  beat: Statement<[at: number]>;
  deleteUnused: Statement<[{ usedBefore: number; limit: number }], { code: string }>;
}

export function prepareStatements(database: Database): Statements {
  return {
    countRooms: database.prepare('SELECT count(*) AS rooms FROM rooms'),
    insertRoom: database.prepare('INSERT INTO rooms VALUES (?, ?, 0, ?, ?) ON CONFLICT DO NOTHING'),
    findCode: database.prepare('SELECT code FROM rooms WHERE code = :key OR watch_key = :key'),
    selectRoom: database.prepare('SELECT watch_key AS watchKey, serial, snapshot AS body FROM rooms WHERE code = ?'),
    selectLog: database.prepare(
      'SELECT serial, at, CAST(body AS BLOB) AS body FROM log WHERE room = ? ORDER BY serial',
    ),
    selectHead: database.prepare(`
      SELECT serial, at FROM log WHERE room = :code UNION ALL SELECT serial, at FROM rooms WHERE code = :code
      ORDER BY serial DESC LIMIT 1`),
    replaceSnapshot: database.prepare(
      'UPDATE rooms SET serial = :serial, at = :at, snapshot = :body WHERE code = :code AND serial < :serial',
    ),
    trimLog: database.prepare('DELETE FROM log WHERE room = ? AND serial <= ?'),
    insertRecord: database.prepare('INSERT OR IGNORE INTO records SELECT code, ?, ?, ? FROM rooms WHERE code = ?'),
    selectRecord: database.prepare('SELECT body FROM records WHERE room = ? AND kind = ? AND key = ?'),
    beat: database.prepare('REPLACE INTO heartbeat VALUES (1, ?)'),
    deleteUnused: database.prepare(`
      DELETE FROM rooms WHERE code IN (
        SELECT code FROM rooms
        WHERE at < :usedBefore AND NOT EXISTS (SELECT 1 FROM log WHERE room = code AND log.at >= :usedBefore)
        LIMIT :limit
      ) RETURNING code`),
  };
}
