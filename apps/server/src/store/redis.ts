import { NewerFormatError } from '@oscurilandia/core/room';
import { isWatchKey } from '@oscurilandia/protocol';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { connectToRedis, type Engine } from './redis-connection.ts';
import { durabilityWarnings } from './redis-durability.ts';
import { homeOf, singleLayout } from './redis-layout.ts';
import { RedisPartition } from './redis-partition.ts';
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

/** The store that several nodes share, in Redis or Valkey: one partition on a single primary, or many in a cluster. */
export class RedisStore implements RoomStore {
  readonly partitions: readonly RedisPartition[];
  readonly #engine: Engine;

  private constructor(engine: Engine, clock: Clock) {
    this.#engine = engine;
    this.partitions = engine.layouts.map((layout) => new RedisPartition(engine, layout, clock));
  }

  static async open(url: URL, clock: Clock, logger: Logger): Promise<RedisStore> {
    const engine = await connectToRedis(url);
    const store = new RedisStore(engine, clock);
    try {
      // First, since it also waits until each primary is connected.
      for (const warning of await durabilityWarnings(engine)) logger.warn(warning);
      await store.#refuseStrandedRooms();
      await store.#openPartitions();
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  partitionOf(code: string): RedisPartition {
    return homeOf(code, this.partitions);
  }

  create(keys: RoomKeys, snapshot: string, maxRooms: number): Promise<Creation> {
    const home = this.partitionOf(keys.code);
    const elsewhere = this.partitions.reduce((sum, other) => sum + (other === home ? 0 : other.roomCount), 0);
    return home.create(keys, snapshot, maxRooms - elsewhere);
  }

  /** A watch key must tell nothing of its code, so every partition is asked. The one that has it need await no other. */
  find(key: string): Promise<string | undefined> {
    if (!isWatchKey(key)) return this.partitionOf(key).find(key);
    return new Promise((resolve, reject) => {
      const asked = this.partitions.map((partition) => partition.find(key).then((code) => code && resolve(code)));
      allOnceSettled(asked).then(() => resolve(undefined), reject);
    });
  }

  load(code: string): Promise<StoredRoom | undefined> {
    return this.partitionOf(code).load(code);
  }

  append(code: string, body: string): Promise<void> {
    return this.partitionOf(code).append(code, body);
  }

  follow(code: string, follower: Follower): Promise<Unfollow> {
    return this.partitionOf(code).feed.follow(code, follower);
  }

  compact(code: string, snapshot: Snapshot, records: StoredRecord[]): Promise<void> {
    return this.partitionOf(code).compact(code, snapshot, records);
  }

  record(code: string, kind: RecordKind, key: string): Promise<string | undefined> {
    return this.partitionOf(code).record(code, kind, key);
  }

  async sweep(usedBefore: number): Promise<number> {
    const deleted = await allOnceSettled(this.partitions.map((partition) => partition.sweep(usedBefore)));
    return deleted.reduce((sum, count) => sum + count);
  }

  async close(): Promise<void> {
    await Promise.all(this.partitions.map((partition) => partition.close()));
    this.#engine.redis.disconnect();
  }

  /** One that answers is enough. The others join in at their first heartbeat. */
  async #openPartitions(): Promise<void> {
    const outcomes = await Promise.allSettled(this.partitions.map((partition) => partition.open()));
    const failures = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
    const newerFormat = failures.find((failure) => failure instanceof NewerFormatError);
    if (newerFormat || failures.length === outcomes.length) throw newerFormat ?? failures[0];
  }

  /** A single primary's keys that were copied into a cluster would be passed over in silence. */
  async #refuseStrandedRooms(): Promise<void> {
    const { redis } = this.#engine;
    if (redis.isCluster && (await redis.exists(singleLayout(0).rooms).catch(() => 0))) {
      throw new Error("This cluster holds a single primary's rooms, which open only with cluster mode off.");
    }
  }
}

/** As `Promise.all`, but one failure does not cut the wait for the others short. */
async function allOnceSettled<Value>(promises: Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
