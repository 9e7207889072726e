import { type Ms, refuse } from '@oscurilandia/core';
import { type Answer, Effects, type Entry, FORMAT_VERSION, type Rebuilt, type Room } from '@oscurilandia/core/room';
import { freshSeed } from '../randomness.ts';
import type { Follower, Partition, StoredEntry, StoredRoom, Unfollow } from '../store/store.ts';
import { readEntry, writeEntry } from './entry-text.ts';
import { type Backlog, TIME_SLICE_MS } from './fair-queue.ts';
import { contain, type Node } from './node.ts';
import { openRoom } from './open-room.ts';
import { PendingEntries, RATE_LIMITED, type Reply, UNAVAILABLE } from './pending-entries.ts';
import type { RoomCosts } from './room-costs.ts';

const ENTRIES_PER_SNAPSHOT = 500;
/** A large room is saved less often, so that saving it never costs much more than logging did. */
const SNAPSHOT_BYTES_PER_ENTRY = 1000;
/** A room is also weighed at each deal, and after so much log, so that it cannot grow far unseen. */
const LOG_BYTES_PER_WEIGHING = 32_000;
/** Loading replays the log in one go, so a log of costly entries is cut short sooner. */
const WORK_PER_SNAPSHOT_MS: Ms = 100;

export interface LogListener {
  /** Called before the senders of those entries are answered, so that nobody hears of a move before seeing it. */
  applied(effects: Effects): void;
  /** The room was built afresh, and anything about it may differ. */
  reloaded(): void;
  /** The store no longer has the room, or this node cannot read it. */
  vanished(): void;
}

/** This node's copy of a room, kept in step with the room's log. The only way to change it is through the store. */
export class RoomLog implements Follower {
  readonly code: string;
  readonly partition: Partition;
  readonly #node: Node;
  readonly #listener: LogListener;
  readonly #costs: RoomCosts;
  readonly #backlog: Backlog;
  readonly #pending: PendingEntries;
  #loaded: { room: Room; watchKey: string } | undefined;
  #unfollow: Unfollow | undefined;
  /** A `stale` copy is loaded again when the store answers. A `gone` one never is. */
  #condition: 'loading' | 'current' | 'stale' | 'gone' = 'loading';
  /** The load under way may have been read before the entries that were missed. */
  #wasLostWhileLoading = false;
  #inbox: StoredEntry[] = [];
  #isDrainDue = false;
  #serial = 0;
  #snapshotSerial = 0;
  #workSinceSnapshot: Ms = 0;
  #weighed = { logBytesAgo: 0, deal: 0 };
  #lastSeed = '';
  #unarchived: Rebuilt['records'] = [];
  /** Until the log has an entry in today's format, which shuts earlier releases out of the room. */
  #isOldFormat = false;

  constructor(code: string, node: Node, costs: RoomCosts, listener: LogListener) {
    this.code = code;
    this.partition = node.store.partitionOf(code);
    this.#node = node;
    this.#listener = listener;
    this.#costs = costs;
    this.#backlog = costs.newBacklog();
    this.#pending = new PendingEntries(node, (entry, ticket) => this.#append(entry, ticket));
  }

  get room(): Room {
    return this.#opened.room;
  }

  get watchKey(): string {
    return this.#opened.watchKey;
  }

  /** False while the copy is being replaced. It may be half changed, so nothing in it is to be shown. */
  get isCurrent(): boolean {
    return this.#condition === 'current';
  }

  get isGone(): boolean {
    return this.#condition === 'gone';
  }

  /** A secret that all nodes share, and that changes with every entry. */
  get lastSeed(): string {
    return this.#lastSeed;
  }

  /** False if there is no such room. */
  async open(): Promise<boolean> {
    try {
      this.#unfollow = await this.#node.store.follow(this.code, this);
      const stored = await this.#load();
      if (stored) await this.#node.queue.result(this.#backlog, () => this.isGone || this.#adopt(stored));
      return this.isCurrent;
    } finally {
      if (!this.isCurrent) this.#condition = 'gone';
    }
  }

  submit(entry: Entry): Promise<Answer> {
    return new Promise((resolve) => this.send(entry, resolve));
  }

  /** As `submit`, for moves, which are too many to spend a promise on. */
  send(entry: Entry, reply: Reply): void {
    if (this.isCurrent) this.#pending.add(entry, reply);
    else reply(UNAVAILABLE);
  }

  receive(entries: StoredEntry[]): void {
    for (const entry of entries) this.#inbox.push(entry);
    this.#drainInTurn();
  }

  lose(): void {
    if (this.#condition === 'loading') this.#wasLostWhileLoading = true;
    else if (!this.isGone) void this.#reload();
  }

  /** Called every few seconds. It retries whatever the store has failed at. */
  tend(): void {
    // An entry that is stored, and only waits for the room's turn, is not overdue.
    if (this.#condition === 'stale' || (this.#inbox.length === 0 && this.#pending.isOverdue)) this.lose();
    else if (this.#unarchived.length > 0) void this.#snapshot();
  }

  async close(): Promise<void> {
    const saving = this.#snapshot();
    this.#condition = 'gone';
    this.#unfollow?.();
    this.#pending.giveUp();
    await saving;
  }

  get #opened(): { room: Room; watchKey: string } {
    if (!this.#loaded) throw new Error(`Room ${this.code} is not open`);
    return this.#loaded;
  }

  #append(entry: Entry, ticket: string): void {
    if (!this.#costs.affords(entry)) {
      this.#pending.take(ticket)?.(RATE_LIMITED);
      return;
    }
    this.#node.store.append(this.code, writeEntry(this.room.stamp(entry), ticket)).catch(() => {
      this.#pending.take(ticket)?.(UNAVAILABLE);
      this.#pending.release();
    });
  }

  #drainInTurn(): void {
    if (this.#isDrainDue || this.#inbox.length === 0) return;
    this.#isDrainDue = true;
    this.#node.queue.run(this.#backlog, this.#drain);
  }

  readonly #drain = (): void => {
    this.#isDrainDue = false;
    if (!this.isCurrent) return;
    const effects = new Effects();
    const answers: [Reply, Answer][] = [];
    const startedAt = performance.now();
    let work: Ms = 0;
    let taken = 0;
    const wasOldFormat = this.#isOldFormat;
    for (const stored of this.#inbox) {
      taken++;
      if (stored.serial <= this.#serial) continue;
      if (stored.serial > this.#serial + 1 || !this.#apply(stored, effects, answers)) {
        this.lose();
        for (const [reply, answer] of answers) reply(answer);
        return;
      }
      work = performance.now() - startedAt;
      if (work > TIME_SLICE_MS) break;
    }
    this.#inbox = this.#inbox.slice(taken);

    if (effects.fault) this.#node.logger.error({ room: this.code, err: effects.fault }, 'A game broke, and was ended');
    this.#unarchived.push(...effects.records);
    this.#workSinceSnapshot += work;
    const isLogLong =
      this.#serial - this.#snapshotSerial >=
        Math.max(ENTRIES_PER_SNAPSHOT, this.#costs.size / SNAPSHOT_BYTES_PER_ENTRY) ||
      this.#workSinceSnapshot > WORK_PER_SNAPSHOT_MS;
    if (isLogLong || wasOldFormat || effects.records.length > 0) void this.#snapshot();
    else if (this.#isWeighingDue) contain(this.#node, this.code, () => this.#weigh());
    this.#listener.applied(effects);
    for (const [reply, answer] of answers) reply(answer);
    this.#pending.release();
    this.#drainInTurn();
  };

  #apply(stored: StoredEntry, effects: Effects, answers: [Reply, Answer][]): boolean {
    let reply: Reply | undefined;
    try {
      const logged = readEntry(stored);
      // An earlier release is still at work, and only a rebuild answers as it does.
      if (this.#isOldFormat && logged.format < FORMAT_VERSION) return false;
      this.#isOldFormat = false;
      reply = this.#pending.take(logged.ticket);
      const answer = this.room.apply(logged, effects);
      if (reply) answers.push([reply, answer]);
      this.#costs.noteApplied(logged.entry, stored.body.length);
      this.#weighed.logBytesAgo += stored.body.length;
      this.#serial = stored.serial;
      this.#lastSeed = logged.seed;
      return true;
    } catch (err) {
      this.#node.logger.error({ room: this.code, serial: stored.serial, err }, 'An entry broke the room');
      if (reply) answers.push([reply, refuse('internal-error')]);
      return false;
    }
  }

  async #reload(): Promise<void> {
    const { logger } = this.#node;
    const wasCurrent = this.isCurrent;
    this.#condition = 'loading';
    this.#inbox = [];
    this.#pending.giveUp();
    let stored: StoredRoom | undefined;
    try {
      stored = await this.#load();
    } catch (err) {
      if (!this.isGone) this.#condition = 'stale';
      if (wasCurrent) logger.warn({ room: this.code, err }, 'Could not load a room');
      return;
    }
    if (this.isGone) return;
    this.#condition = 'gone';
    if (stored) contain(this.#node, this.code, () => this.#adopt(stored));
    if (this.isCurrent) this.#listener.reloaded();
    else this.#listener.vanished();
  }

  async #load(): Promise<StoredRoom | undefined> {
    this.#wasLostWhileLoading = false;
    const stored = await this.#node.store.load(this.code);
    return this.#wasLostWhileLoading ? this.#load() : stored;
  }

  #adopt(stored: StoredRoom): void {
    const { watchKey, snapshot, entries } = stored;
    const { room, records, faults, isOldFormat, lastSeed } = openRoom(stored, this.#node.catalog);
    for (const err of faults) this.#node.logger.error({ room: this.code, err }, 'A room did not replay cleanly');
    this.#lastSeed = lastSeed ?? freshSeed();
    this.#loaded = { room, watchKey };
    this.#snapshotSerial = snapshot.serial;
    this.#serial = entries.at(-1)?.serial ?? snapshot.serial;
    this.#weigh();
    this.#unarchived = records;
    this.#isOldFormat = isOldFormat;
    this.#condition = 'current';
    if (records.length > 0) void this.#snapshot();
    setImmediate(() => this.#drainInTurn());
  }

  get #isWeighingDue(): boolean {
    const { logBytesAgo, deal } = this.#weighed;
    return deal !== this.room.deal || logBytesAgo >= Math.max(LOG_BYTES_PER_WEIGHING, this.#costs.size / 4);
  }

  /** Gives the snapshot that it weighed. */
  #weigh(): string {
    const snapshot = JSON.stringify(this.room.save());
    this.#weighed = { logBytesAgo: 0, deal: this.room.deal };
    this.#costs.weigh(this.room, snapshot);
    return snapshot;
  }

  /** Records go with the snapshot, since the entries that could make them again are dropped by it. */
  async #snapshot(): Promise<void> {
    const records = [...this.#unarchived];
    if (!this.isCurrent || (this.#serial === this.#snapshotSerial && records.length === 0)) return;
    this.#snapshotSerial = this.#serial;
    this.#workSinceSnapshot = 0;
    try {
      const body = this.#weigh();
      const stored = records.map((record) => ({ ...record, body: JSON.stringify(record.body) }));
      this.#costs.archive(stored);
      // Serial 0 replaces nothing: a snapshot would fix the change of format here, and other nodes may put it later.
      await this.#node.store.compact(this.code, { serial: this.#isOldFormat ? 0 : this.#serial, body }, stored);
      this.#unarchived = this.#unarchived.filter((record) => !records.includes(record));
    } catch (err) {
      this.#node.logger.warn({ room: this.code, err }, 'Could not save a snapshot');
    }
  }
}
