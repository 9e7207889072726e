import { pathToFileURL } from 'node:url';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';

export interface Statement<Parameters extends unknown[] = unknown[], Row = unknown> {
  run(...parameters: Parameters): { changes: number; lastInsertRowid: number | bigint };
  get(...parameters: Parameters): Row | undefined;
  all(...parameters: Parameters): Row[];
}

/**
 * A SQLite file, which never waits for a lock, since that would block the event loop.
 *
 * The binding keeps a closed connection's file open, locked and without its latest writes until every statement has been
 * collected as garbage. So the file is attached, as `file`, and detaching lets go of it at once. Only `CREATE` and
 * `VACUUM` need to name it.
 */
export class Database {
  readonly #connection: DatabaseSyncInstance = new DatabaseSync(':memory:');
  readonly #begin = this.prepare('BEGIN');
  readonly #commit = this.prepare('COMMIT');

  constructor(file: string, { readonly = false } = {}) {
    this.prepare('ATTACH ? AS file').run(`${pathToFileURL(file)}?mode=${readonly ? 'ro' : 'rwc'}`);
  }

  exec(sql: string): this {
    this.#connection.exec(sql);
    return this;
  }

  prepare<Parameters extends unknown[] = unknown[], Row = unknown>(sql: string): Statement<Parameters, Row> {
    return this.#connection.prepare(sql);
  }

  /** The first value that it gives. */
  pragma(text: string): unknown {
    return Object.values(this.prepare<[], object>(`PRAGMA file.${text}`).get() ?? {})[0];
  }

  atomically(work: () => void): void {
    this.#begin.run();
    try {
      work();
      this.#commit.run();
    } finally {
      this.#rollBack();
    }
  }

  /** As it is at one instant. SQLite's own backup starts over at each write, and so never ends during play. */
  copyTo(file: string): void {
    this.prepare('VACUUM file INTO ?').run(pathToFileURL(file).href);
  }

  close(): void {
    if (!this.#connection.isOpen) return;
    this.#rollBack();
    this.exec('DETACH file');
    this.#connection.close();
  }

  /** After some failures, such as a full disk, SQLite has done it already. */
  #rollBack(): void {
    if (this.#connection.isTransaction) this.exec('ROLLBACK');
  }
}

export function reading<Result>(file: string, read: (database: Database) => Result): Result {
  return using(new Database(file, { readonly: true }), read);
}

export function using<Result>(database: Database, use: (database: Database) => Result): Result {
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** An entry's body goes in and out as bytes, since the binding cuts text short at a NUL. */
export type WithBytes<Row> = Omit<Row, 'body'> & { body: Uint8Array };

export function withText<Row extends { body: Uint8Array }>(row: Row): Omit<Row, 'body'> & { body: string } {
  return { ...row, body: Buffer.from(row.body).toString() };
}

const CODE_NAMES: Record<number, string> = {
  5: 'SQLITE_BUSY',
  11: 'SQLITE_CORRUPT',
  13: 'SQLITE_FULL',
  26: 'SQLITE_NOTADB',
};

/** SQLite's name for a failure that has a known cure, or else the system's. */
export function codeOf(error: unknown): string {
  const { errcode = 0, code = '' } = error as { errcode?: number; code?: string };
  return CODE_NAMES[errcode & 0xff] ?? code;
}
