import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NodeId } from '@oscurilandia/core/room';
import type { Clock } from '../clock.ts';
import { codeOf, withText } from './sqlite-database.ts';
import { openSqliteFile, type SqliteFile } from './sqlite-file.ts';
import { Journal } from './sqlite-journal.ts';
import { type Head, prepareStatements, type Statements } from './sqlite-statements.ts';
import {
  type Creation,
  DamagedRoomError,
  type Follower,
  type Partition,
  type RecordKind,
  type RoomKeys,
  type RoomStore,
  type Snapshot,
  type StoredEntry,
  type StoredRecord,
  type StoredRoom,
  type Unfollow,
} from './store.ts';
import { type Batch, TurnBatch } from './turn-batch.ts';

const ROOMS_SWEPT_PER_TURN = 100;

/** The store of a single node. */
export class SqliteStore implements RoomStore, Partition {
  readonly partitions = [this];
  readonly #file: SqliteFile;
  readonly #sql: Statements;
  readonly #clock: Clock;
  readonly #journal: Journal;
  readonly #followers = new Map<string, Follower>();
  /** The last entry of each room that may have some in the journal since its snapshot. */
  readonly #heads = new Map<string, Head>();
  readonly #appends = new TurnBatch((batch) => this.#commit(batch));

  constructor(folder: string, clock: Clock) {
    this.#file = openSqliteFile(folder);
    this.#sql = prepareStatements(this.#file.database);
    this.#journal = new Journal(this.#file.database);
    this.#clock = clock;
    this.#emptyJournal();
  }

  partitionOf(): Partition {
    return this;
  }

  now(): number {
    return this.#clock.now();
  }

  async create({ code, watchKey }: RoomKeys, snapshot: string, maxRooms: number): Promise<Creation> {
    if ((this.#sql.countRooms.get()?.rooms ?? 0) >= maxRooms) return 'full';
    return this.#sql.insertRoom.run(code, watchKey, this.now(), snapshot).changes === 1 ? 'created' : 'taken';
  }

  async find(key: string): Promise<string | undefined> {
    return this.#sql.findCode.get({ key })?.code;
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    try {
      const row = this.#sql.selectRoom.get(code);
      if (!row) return undefined;
      const { watchKey, ...snapshot } = row;
      const newest = this.#heads.has(code) ? this.#journal.entriesOf(code, snapshot.serial) : [];
      return { watchKey, snapshot, entries: [...this.#sql.selectLog.all(code), ...newest].map(withText) };
    } catch (error) {
      throw codeOf(error) === 'SQLITE_CORRUPT' ? new DamagedRoomError(error) : error;
    }
  }

  append(code: string, body: string): Promise<void> {
    return this.#appends.add(code, body);
  }

  async follow(code: string, follower: Follower): Promise<Unfollow> {
    this.#followers.set(code, follower);
    return () => {
      if (this.#followers.get(code) === follower) this.#followers.delete(code);
    };
  }

  async compact(code: string, snapshot: Snapshot, records: StoredRecord[]): Promise<void> {
    const head = this.#headOf(code);
    this.#file.database.atomically(() => {
      for (const { kind, key, body } of records) this.#sql.insertRecord.run(kind, key, body, code);
      if (!head || snapshot.serial > head.serial) return;
      this.#sql.replaceSnapshot.run({ code, at: head.at, ...snapshot });
      this.#sql.trimLog.run(code, snapshot.serial);
    });
    if (snapshot.serial === head?.serial) this.#heads.delete(code);
  }

  async record(code: string, kind: RecordKind, key: string): Promise<string | undefined> {
    return this.#sql.selectRecord.get(code, kind, key)?.body;
  }

  async heartbeat(node: NodeId): Promise<NodeId[]> {
    this.#sql.beat.run(this.now());
    return [node];
  }

  async sweep(usedBefore: number): Promise<number> {
    for (; this.#journal.hasFullChunk; await nextTurn())
      this.#file.database.atomically(() => this.#journal.fileChunk());
    this.#emptyJournal();
    const codes = this.#sql.deleteUnused.all({ usedBefore, limit: ROOMS_SWEPT_PER_TURN });
    for (const { code } of codes) this.#followers.get(code)?.lose();
    if (codes.length < ROOMS_SWEPT_PER_TURN) return codes.length;
    await nextTurn();
    return codes.length + (await this.sweep(usedBefore));
  }

  async close(): Promise<void> {
    await this.#appends.settled();
    this.#file.close();
  }

  #commit(batch: Batch): void {
    const stored = new Map<string, StoredEntry[]>();
    this.#file.database.atomically(() => {
      for (const [code, bodies] of batch) stored.set(code, this.#insert(code, bodies));
    });
    for (const [code, entries] of stored) {
      const last = entries.at(-1);
      if (!last) continue;
      this.#heads.set(code, { serial: last.serial, at: last.at });
      this.#followers.get(code)?.receive(entries);
    }
  }

  #insert(code: string, bodies: string[]): StoredEntry[] {
    const head = this.#headOf(code);
    if (!head) return [];
    const at = Math.max(head.at, this.now());
    const entries = bodies.map((body, index) => ({ serial: head.serial + 1 + index, at, body }));
    for (const entry of entries) this.#journal.add(code, entry);
    return entries;
  }

  #headOf(code: string): Head | undefined {
    return this.#heads.get(code) ?? this.#sql.selectHead.get({ code });
  }

  #emptyJournal(): void {
    this.#file.database.atomically(() => this.#journal.fileAll());
    this.#heads.clear();
  }
}
