import type { Database, Statement, WithBytes } from './sqlite-database.ts';
import type { StoredEntry } from './store.ts';

const CHUNK_BYTES = 128_000;
const CHUNKS_KEPT = 128;
const EVERYTHING = Number.MAX_SAFE_INTEGER;

/**
 * The newest entries of all rooms, in order of arrival. Written straight to `log`, which is ordered by room, each entry
 * would dirty a page of its own. They are filed there later, and by then a snapshot has replaced most of them.
 * Whatever writes must be called inside a transaction.
 */
export class Journal {
  readonly #insert: Statement<[code: string, serial: number, at: number, body: Uint8Array]>;
  readonly #select: Statement<[code: string, after: number], WithBytes<StoredEntry>>;
  readonly #copy: Statement<[upTo: number]>;
  readonly #delete: Statement<[upTo: number]>;
  /** The last row of each full chunk, oldest first. After a rollback they are inexact, which only moves the filing. */
  #chunkEnds: number[] = [];
  #bytesInChunk = 0;

  constructor(database: Database) {
    this.#insert = database.prepare('INSERT INTO journal VALUES (?, ?, ?, CAST(? AS TEXT))');
    this.#select = database.prepare(
      'SELECT serial, at, CAST(body AS BLOB) AS body FROM journal WHERE room = ? AND serial > ? ORDER BY rowid',
    );
    this.#copy = database.prepare(`
      INSERT INTO log SELECT room, journal.serial, journal.at, body FROM journal CROSS JOIN rooms ON code = room
      WHERE journal.rowid <= ? AND journal.serial > rooms.serial`);
    this.#delete = database.prepare('DELETE FROM journal WHERE rowid <= ?');
  }

  get hasFullChunk(): boolean {
    return this.#chunkEnds.length > 0;
  }

  add(code: string, { serial, at, body }: StoredEntry): void {
    const { lastInsertRowid } = this.#insert.run(code, serial, at, Buffer.from(body));
    this.#bytesInChunk += body.length;
    if (this.#bytesInChunk < CHUNK_BYTES) return;
    this.#bytesInChunk = 0;
    if (this.#chunkEnds.push(Number(lastInsertRowid)) > CHUNKS_KEPT) this.fileChunk();
  }

  /** It reads the whole journal. */
  entriesOf(code: string, afterSerial: number): WithBytes<StoredEntry>[] {
    return this.#select.all(code, afterSerial);
  }

  fileChunk(): void {
    this.#file(this.#chunkEnds.shift() ?? 0);
  }

  fileAll(): void {
    this.#file(EVERYTHING);
    this.#chunkEnds = [];
  }

  #file(upTo: number): void {
    this.#copy.run(upTo);
    this.#delete.run(upTo);
  }
}
