import type { Ms } from '@oscurilandia/core';
import { FORMAT_VERSION, type NodeId, requireKnownFormat } from '@oscurilandia/core/room';
import type { Clock } from '../clock.ts';
import type { Engine } from './redis-connection.ts';
import { RedisFeed } from './redis-feed.ts';
import type { Layout } from './redis-layout.ts';
import type { Creation, Partition, RecordKind, RoomKeys, Snapshot, StoredRecord, StoredRoom } from './store.ts';
import { type Batch, TurnBatch } from './turn-batch.ts';

/** A node that has not been heard from for this long is taken for dead. */
const LEASE_MS: Ms = 6000;
const ROOMS_SWEPT_PER_CALL = 100;

/**
 * Some rooms with all that they need, on one primary: their index, the nodes' heartbeats and the time. That time is the
 * engine's, so nodes' clocks need not agree.
 */
export class RedisPartition implements Partition {
  readonly feed: RedisFeed;
  /** As of the last heartbeat, with this node's changes since. */
  roomCount = 0;
  readonly #redis: Engine['redis'];
  readonly #keys: Layout;
  readonly #clock: Clock;
  readonly #appends = new TurnBatch((batch) => this.#write(batch));
  #clockOffset: Ms | undefined;
  #leaseEndsAt = Number.POSITIVE_INFINITY;

  constructor(engine: Engine, layout: Layout, clock: Clock) {
    this.feed = new RedisFeed(engine, layout);
    this.#redis = engine.redis;
    this.#keys = layout;
    this.#clock = clock;
  }

  async open(): Promise<void> {
    const askedAt = this.#clock.now();
    const keys = this.#keys;
    const [format, now, roomCount] = await this.#redis.claimFormat(2, [keys.format, keys.rooms], [FORMAT_VERSION]);
    requireKnownFormat(format);
    this.roomCount = roomCount;
    this.#setClock(now, askedAt);
    await this.feed.check();
  }

  now(): number {
    return this.#clock.now() + (this.#clockOffset ?? 0);
  }

  async create({ code, watchKey }: RoomKeys, snapshot: string, maxRooms: number): Promise<Creation> {
    const { rooms, codes, room } = this.#keys;
    const outcome = await this.#redis.createRoom(3, [rooms, codes, room + code], [code, watchKey, snapshot, maxRooms]);
    if (outcome === 'created') this.roomCount++;
    return outcome;
  }

  async find(key: string): Promise<string | undefined> {
    return (await this.#redis.hget(this.#keys.codes, key)) ?? undefined;
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    const room = await this.#redis.loadRoom(2, [this.#keys.room + code, this.#keys.log + code], []);
    if (!room) return undefined;
    const [watchKey, serial, body, log] = room;
    const entries = log.map(([id, [, at, , body]]) => ({ serial: Number.parseInt(id, 10), at: Number(at), body }));
    return { watchKey, snapshot: { serial: Number(serial), body }, entries };
  }

  append(code: string, body: string): Promise<void> {
    return this.#appends.add(code, body);
  }

  async compact(code: string, { serial, body }: Snapshot, records: StoredRecord[]): Promise<void> {
    this.#requireTouch();
    const fields = records.flatMap((record) => [`${record.kind}/${record.key}`, record.body]);
    await this.#redis.compactRoom(3, this.#keysOf(code), [serial, body, ...fields]);
  }

  async record(code: string, kind: RecordKind, key: string): Promise<string | undefined> {
    return (await this.#redis.hget(this.#keys.records + code, `${kind}/${key}`)) ?? undefined;
  }

  async heartbeat(node: NodeId): Promise<NodeId[]> {
    const askedAt = this.#clock.now();
    if (askedAt > this.#leaseEndsAt) this.feed.loseAll();
    const [now, living, roomCount] = await this.#redis.beat(2, [this.#keys.nodes, this.#keys.rooms], [node, LEASE_MS]);
    this.roomCount = roomCount;
    this.#setClock(now, askedAt);
    // After the beat, from which ioredis learns of a failover.
    await this.feed.check();
    this.#leaseEndsAt = askedAt + LEASE_MS;
    return living;
  }

  async sweep(usedBefore: number): Promise<number> {
    const { rooms, codes } = this.#keys;
    const due = await this.#redis.zrangebyscore(rooms, '-inf', `(${usedBefore}`, 'LIMIT', 0, ROOMS_SWEPT_PER_CALL);
    if (due.length === 0) return 0;
    const keys = due.flatMap((code) => this.#keysOf(code));
    const deleted = await this.#redis.sweepRooms(
      2 + keys.length,
      [rooms, codes, ...keys],
      [...this.feed.announcing, usedBefore, ...due],
    );
    this.roomCount -= deleted;
    return deleted + (await this.sweep(usedBefore));
  }

  async close(): Promise<void> {
    await this.#appends.settled();
    this.feed.close();
    // A room that has just unloaded may still be saving its snapshot, which this waits behind.
    await Promise.allSettled([this.#redis.exists(this.#keys.format)]);
  }

  #keysOf(code: string): [room: string, log: string, records: string] {
    return [this.#keys.room + code, this.#keys.log + code, this.#keys.records + code];
  }

  async #write(batch: Batch): Promise<void> {
    this.#requireTouch();
    const keys = [...batch.keys()].flatMap((code) => [this.#keys.room + code, this.#keys.log + code]);
    const rooms = [...batch].flatMap(([code, bodies]) => [code, `${bodies.length}`, ...bodies]);
    await this.#redis.appendEntries(keys.length, keys, [...this.feed.announcing, ...rooms]);
  }

  /**
   * A node that wakes from a freeze holds commands that their senders have since had answered elsewhere, perhaps so
   * long ago that the room has forgotten their ids. It writes nothing until it has caught up.
   */
  #requireTouch(): void {
    if (!this.feed.isConnected || this.#clock.now() > this.#leaseEndsAt) {
      throw new Error('This node is out of touch with the store');
    }
  }

  /** The engine read its clock between the question and the answer. A slow answer thus cannot spoil a good estimate. */
  #setClock(engineTime: number, askedAt: number): void {
    const least = engineTime - this.#clock.now();
    this.#clockOffset = Math.min(Math.max(this.#clockOffset ?? least, least), engineTime - askedAt);
  }
}
