import { type Ms, refuse } from '@oscurilandia/core';
import { type Answer, type ArchiveRecord, Effects, type Entry, type Room, rebuild } from '@oscurilandia/core/room';
import type { Follower, StoredEntry, StoredRoom, Unfollow } from '../store/store.ts';
import { readEntry, writeEntry } from './entry-text.ts';
import type { Node } from './node.ts';
import { Tickets, UNAVAILABLE } from './tickets.ts';

const ENTRIES_PER_SNAPSHOT = 500;
/** After this much work a room lets the others have a turn. */
const TIME_SLICE_MS: Ms = 8;

export interface LogListener {
  /** Called before the senders of those entries are answered, so that nobody hears of a move before seeing it. */
  applied(effects: Effects): void;
  /** The room was built afresh, and anything about it may differ. */
  reloaded(): void;
  /** The store no longer has the room. */
  vanished(): void;
}

/** This node's copy of a room, kept in step with the room's log. The only way to change it is through the store. */
export class RoomLog implements Follower {
  readonly code: string;
  readonly #node: Node;
  readonly #listener: LogListener;
  readonly #tickets: Tickets;
  #loaded: { room: Room; watchKey: string } | undefined;
  #unfollow: Unfollow | undefined;
  #condition: 'loading' | 'current' | 'stale' | 'closed' = 'loading';
  #inbox: StoredEntry[] = [];
  #serial = 0;
  #snapshotSerial = 0;
  #unarchived: ArchiveRecord[] = [];

  constructor(code: string, node: Node, listener: LogListener) {
    this.code = code;
    this.#node = node;
    this.#listener = listener;
    this.#tickets = new Tickets(node);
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

  /** False if there is no such room. */
  async open(): Promise<boolean> {
    this.#unfollow = await this.#node.store.follow(this.code, this);
    const stored = await this.#node.store.load(this.code);
    if (stored) this.#adopt(stored);
    return stored !== undefined;
  }

  submit(entry: Entry): Promise<Answer> {
    if (!this.isCurrent) return Promise.resolve(UNAVAILABLE);
    return new Promise((resolve) => {
      const ticket = this.#tickets.issue(resolve);
      const giveUp = (): void => this.#tickets.answer(ticket, UNAVAILABLE);
      this.#node.store.append(this.code, writeEntry(entry, ticket)).catch(giveUp);
    });
  }

  receive(entries: StoredEntry[]): void {
    const wasIdle = this.#inbox.length === 0;
    for (const entry of entries) this.#inbox.push(entry);
    if (wasIdle) this.#drain();
  }

  lose(): void {
    if (this.#condition === 'current' || this.#condition === 'stale') void this.#reload();
  }

  /** Called every few seconds. It retries whatever the store has failed at. */
  tend(): void {
    if (this.#condition === 'stale' || this.#tickets.isOverdue) this.lose();
    else if (this.#unarchived.length > 0) void this.#snapshot();
  }

  async close(): Promise<void> {
    const saving = this.#snapshot();
    this.#condition = 'closed';
    this.#unfollow?.();
    this.#tickets.giveUp();
    await saving;
  }

  get #opened(): { room: Room; watchKey: string } {
    if (!this.#loaded) throw new Error(`Room ${this.code} is not open`);
    return this.#loaded;
  }

  #drain(): void {
    if (!this.isCurrent) return;
    const effects = new Effects();
    const yieldAt = performance.now() + TIME_SLICE_MS;
    let taken = 0;
    for (const stored of this.#inbox) {
      taken++;
      if (stored.serial <= this.#serial) continue;
      if (stored.serial > this.#serial + 1 || !this.#apply(stored, effects)) {
        this.lose();
        return;
      }
      if (performance.now() > yieldAt) break;
    }
    this.#inbox = this.#inbox.slice(taken);
    if (this.#inbox.length > 0) setImmediate(() => this.#drain());

    if (effects.fault) this.#node.logger.error({ room: this.code, err: effects.fault }, 'A game broke, and was ended');
    this.#unarchived.push(...effects.records);
    const isSnapshotDue = effects.records.length > 0 || this.#serial - this.#snapshotSerial >= ENTRIES_PER_SNAPSHOT;
    if (isSnapshotDue) void this.#snapshot();
    this.#listener.applied(effects);
  }

  #apply(stored: StoredEntry, effects: Effects): boolean {
    let ticket = '';
    try {
      const logged = readEntry(stored);
      ticket = logged.ticket;
      this.#tickets.answer(ticket, this.room.apply(logged, effects));
      this.#serial = stored.serial;
      return true;
    } catch (err) {
      this.#node.logger.error({ room: this.code, serial: stored.serial, err }, 'An entry broke the room');
      this.#tickets.answer(ticket, refuse('internal-error'));
      return false;
    }
  }

  async #reload(): Promise<void> {
    this.#condition = 'loading';
    this.#inbox = [];
    this.#tickets.giveUp();
    try {
      const stored = await this.#node.store.load(this.code);
      if (this.#condition !== 'loading') return;
      if (stored) {
        this.#adopt(stored);
        this.#listener.reloaded();
      } else {
        this.#condition = 'stale';
        this.#listener.vanished();
      }
    } catch (err) {
      if (this.#condition === 'loading') this.#condition = 'stale';
      this.#node.logger.warn({ room: this.code, err }, 'Could not load a room');
    }
  }

  #adopt({ watchKey, snapshot, entries }: StoredRoom): void {
    const { room, records } = rebuild(snapshot.body, entries.map(readEntry), this.#node.catalog);
    this.#loaded = { room, watchKey };
    this.#snapshotSerial = snapshot.serial;
    this.#serial = entries.at(-1)?.serial ?? snapshot.serial;
    this.#unarchived = records;
    this.#condition = 'current';
    if (records.length > 0) void this.#snapshot();
    if (this.#inbox.length > 0) setImmediate(() => this.#drain());
  }

  /** Records go with the snapshot, since the entries that could make them again are dropped by it. */
  async #snapshot(): Promise<void> {
    const records = [...this.#unarchived];
    if (!this.isCurrent || (this.#serial === this.#snapshotSerial && records.length === 0)) return;
    this.#snapshotSerial = this.#serial;
    try {
      await this.#node.store.compact(
        this.code,
        { serial: this.#serial, body: JSON.stringify(this.room.save()) },
        records.map((record) => ({ ...record, body: JSON.stringify(record.body) })),
      );
      this.#unarchived = this.#unarchived.filter((record) => !records.includes(record));
    } catch (err) {
      this.#node.logger.warn({ room: this.code, err }, 'Could not save a snapshot');
    }
  }
}
