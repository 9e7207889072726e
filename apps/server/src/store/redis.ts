import type { Ms } from '@oscurilandia/core';
import { FORMAT_VERSION, type NodeId, requireKnownFormat } from '@oscurilandia/core/room';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { connectToRedis, type RedisConnection } from './redis-connection.ts';
import { durabilityWarnings } from './redis-durability.ts';
import { RedisFeed } from './redis-feed.ts';
import { channelPrefix, KEYS } from './redis-scripts.ts';
import type {
  Creation,
  Follower,
  RecordKind,
  RoomKeys,
  RoomStore,
  Snapshot,
  StoredRecord,
  StoredRoom,
  Unfollow,
} from './store.ts';
import { type Batch, TurnBatch } from './turn-batch.ts';

/** A node that has not been heard from for this long is taken for dead. */
const LEASE_MS: Ms = 6000;
const ROOMS_SWEPT_PER_CALL = 100;

/** The store that several nodes share, in Redis or Valkey. Its time is the engine's, so nodes' clocks need not agree. */
export class RedisStore implements RoomStore {
  readonly #redis: RedisConnection;
  readonly #feed: RedisFeed;
  readonly #clock: Clock;
  readonly #channelPrefix: string;
  readonly #appends = new TurnBatch((batch) => this.#write(batch));
  #clockOffset: Ms = Number.NEGATIVE_INFINITY;
  #leaseEndsAt = Number.POSITIVE_INFINITY;

  private constructor(redis: RedisConnection, subscriber: RedisConnection, clock: Clock) {
    this.#redis = redis;
    this.#channelPrefix = channelPrefix(redis.options.db ?? 0);
    this.#feed = new RedisFeed(subscriber, this.#channelPrefix);
    this.#clock = clock;
  }

  static async open(url: URL, clock: Clock, logger: Logger): Promise<RedisStore> {
    const redis = await connectToRedis(url);
    try {
      const askedAt = clock.now();
      const [format, now] = await redis.claimFormat(FORMAT_VERSION);
      requireKnownFormat(format);
      for (const warning of await durabilityWarnings(redis)) logger.warn(warning);
      const store = new RedisStore(redis, await connectToRedis(url), clock);
      store.#setClock(now, askedAt);
      return store;
    } catch (error) {
      redis.disconnect();
      throw error;
    }
  }

  now(): number {
    return this.#clock.now() + this.#clockOffset;
  }

  create({ code, watchKey }: RoomKeys, snapshot: string, maxRooms: number): Promise<Creation> {
    return this.#redis.createRoom(code, watchKey, snapshot, maxRooms);
  }

  async find(key: string): Promise<string | undefined> {
    return (await this.#redis.hget(KEYS.codes, key)) ?? undefined;
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    const room = await this.#redis.loadRoom(code);
    if (!room) return undefined;
    const [watchKey, serial, body, log] = room;
    const entries = log.map(([id, [, at, , body]]) => ({ serial: Number.parseInt(id, 10), at: Number(at), body }));
    return { watchKey, snapshot: { serial: Number(serial), body }, entries };
  }

  append(code: string, body: string): Promise<void> {
    return this.#appends.add(code, body);
  }

  follow(code: string, follower: Follower): Promise<Unfollow> {
    return this.#feed.follow(code, follower);
  }

  async compact(code: string, { serial, body }: Snapshot, records: StoredRecord[]): Promise<void> {
    this.#requireTouch();
    const fields = records.flatMap((record) => [`${record.kind}/${record.key}`, record.body]);
    await this.#redis.compactRoom(code, serial, body, fields);
  }

  async record(code: string, kind: RecordKind, key: string): Promise<string | undefined> {
    return (await this.#redis.hget(KEYS.records + code, `${kind}/${key}`)) ?? undefined;
  }

  async heartbeat(node: NodeId): Promise<NodeId[]> {
    const askedAt = this.#clock.now();
    if (askedAt > this.#leaseEndsAt) this.#feed.loseAll();
    const [[now, living]] = await Promise.all([this.#redis.beat(node, LEASE_MS), this.#feed.check()]);
    this.#leaseEndsAt = askedAt + LEASE_MS;
    this.#setClock(now, askedAt);
    return living;
  }

  async sweep(usedBefore: number): Promise<number> {
    const [examined, deleted] = await this.#redis.sweepRooms(this.#channelPrefix, usedBefore, ROOMS_SWEPT_PER_CALL);
    return examined < ROOMS_SWEPT_PER_CALL ? deleted : deleted + (await this.sweep(usedBefore));
  }

  async close(): Promise<void> {
    await this.#appends.settled();
    this.#feed.close();
    // A room that has just unloaded may still be saving its snapshot.
    await Promise.allSettled([this.#redis.ping()]);
    this.#redis.disconnect();
  }

  async #write(batch: Batch): Promise<void> {
    this.#requireTouch();
    const rooms = [...batch].flatMap(([code, bodies]) => [code, `${bodies.length}`, ...bodies]);
    await this.#redis.appendEntries(this.#channelPrefix, rooms);
  }

  /**
   * A node that wakes from a freeze holds commands that their senders have since had answered elsewhere, perhaps so
   * long ago that the room has forgotten their ids. It writes nothing until it has caught up.
   */
  #requireTouch(): void {
    if (!this.#feed.isConnected || this.#clock.now() > this.#leaseEndsAt) {
      throw new Error('This node is out of touch with the store');
    }
  }

  /** The engine read its clock between the question and the answer. A slow answer thus cannot spoil a good estimate. */
  #setClock(engineTime: number, askedAt: number): void {
    this.#clockOffset = Math.min(Math.max(this.#clockOffset, engineTime - this.#clock.now()), engineTime - askedAt);
  }
}
