import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NodeId } from '@oscurilandia/core/room';
import type { Clock } from '../clock.ts';
import { openSqliteFile, type SqliteFile } from './sqlite-file.ts';
import { type Head, prepareStatements, type Statements } from './sqlite-statements.ts';
import type {
  Creation,
  Follower,
  RecordKind,
  RoomKeys,
  RoomStore,
  Snapshot,
  StoredEntry,
  StoredRecord,
  StoredRoom,
  Unfollow,
} from './store.ts';
import { type Batch, TurnBatch } from './turn-batch.ts';

const ROOMS_SWEPT_PER_TURN = 100;

/** The store of a single node. */
export class SqliteStore implements RoomStore {
  readonly #file: SqliteFile;
  readonly #sql: Statements;
  readonly #clock: Clock;
  readonly #atomically: (work: () => void) => void;
  /** Each followed room, with its last entry once that is known. */
  readonly #followed = new Map<string, { follower: Follower; head?: Head | undefined }>();
  readonly #appends = new TurnBatch((batch) => this.#commit(batch));

  constructor(folder: string, clock: Clock) {
    this.#file = openSqliteFile(folder);
    this.#sql = prepareStatements(this.#file.database);
    this.#atomically = this.#file.database.transaction((work: () => void) => work());
    this.#clock = clock;
  }

  now(): number {
    return this.#clock.now();
  }

  async create({ code, watchKey }: RoomKeys, snapshot: string, maxRooms: number): Promise<Creation> {
    if ((this.#sql.countRooms.get() ?? 0) >= maxRooms) return 'full';
    return this.#sql.insertRoom.run(code, watchKey, this.now(), snapshot).changes === 1 ? 'created' : 'taken';
  }

  async find(key: string): Promise<string | undefined> {
    return this.#sql.findCode.get({ key });
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    const row = this.#sql.selectRoom.get(code);
    if (!row) return undefined;
    const { watchKey, ...snapshot } = row;
    return { watchKey, snapshot, entries: this.#sql.selectLog.all(code) };
  }

  append(code: string, body: string): Promise<void> {
    return this.#appends.add(code, body);
  }

  async follow(code: string, follower: Follower): Promise<Unfollow> {
    this.#followed.set(code, { follower });
    return () => {
      if (this.#followed.get(code)?.follower === follower) this.#followed.delete(code);
    };
  }

  async compact(code: string, snapshot: Snapshot, records: StoredRecord[]): Promise<void> {
    this.#atomically(() => {
      for (const { kind, key, body } of records) this.#sql.insertRecord.run(kind, key, body, code);
      if (this.#sql.replaceSnapshot.run({ code, ...snapshot }).changes === 1) {
        this.#sql.trimLog.run(code, snapshot.serial);
      }
    });
  }

  async record(code: string, kind: RecordKind, key: string): Promise<string | undefined> {
    return this.#sql.selectRecord.get(code, kind, key);
  }

  async records(code: string, kind: RecordKind): Promise<string[]> {
    return this.#sql.selectRecords.all(code, kind);
  }

  async heartbeat(node: NodeId): Promise<NodeId[]> {
    this.#sql.beat.run(this.now());
    return [node];
  }

  async sweep(usedBefore: number): Promise<number> {
    const codes = this.#sql.deleteUnused.all({ usedBefore, limit: ROOMS_SWEPT_PER_TURN });
    for (const code of codes) this.#lose(code);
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
    this.#atomically(() => {
      for (const [code, bodies] of batch) stored.set(code, this.#insert(code, bodies));
    });
    for (const [code, entries] of stored) {
      const followed = this.#followed.get(code);
      if (!followed || entries.length === 0) continue;
      followed.head = entries.at(-1);
      followed.follower.receive(entries);
    }
  }

  #insert(code: string, bodies: string[]): StoredEntry[] {
    const head = this.#followed.get(code)?.head ?? this.#sql.selectHead.get({ code });
    if (!head) return [];
    const at = Math.max(head.at, this.now());
    return bodies.map((body, index) => {
      const serial = head.serial + 1 + index;
      this.#sql.insertEntry.run(code, serial, at, body);
      return { serial, at, body };
    });
  }

  #lose(code: string): void {
    const followed = this.#followed.get(code);
    if (!followed) return;
    followed.head = undefined;
    followed.follower.lose();
  }
}
