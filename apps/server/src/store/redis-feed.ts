import type { Redis } from 'ioredis';
import type { Announcement } from './redis-scripts.ts';
import type { Follower, Unfollow } from './store.ts';

/** Hears of new entries by pub/sub. That has no replay, so after any break the followers load their rooms again. */
export class RedisFeed {
  readonly #subscriber: Redis;
  readonly #prefix: string;
  readonly #followers = new Map<string, Follower>();

  constructor(subscriber: Redis, channelPrefix: string) {
    this.#subscriber = subscriber;
    this.#prefix = channelPrefix;
    subscriber.on('message', (channel, message) => this.#deliver(channel, message));
    subscriber.on('ready', () => void this.#resubscribe());
  }

  get isConnected(): boolean {
    return this.#subscriber.status === 'ready';
  }

  async follow(code: string, follower: Follower): Promise<Unfollow> {
    const channel = this.#prefix + code;
    const unfollow = (): void => {
      if (this.#followers.get(channel) !== follower) return;
      this.#followers.delete(channel);
      // It fails only with the connection, whose subscriptions end too.
      this.#subscriber.unsubscribe(channel).catch(() => {});
    };
    this.#followers.set(channel, follower);
    try {
      await this.#subscriber.subscribe(channel);
      return unfollow;
    } catch (error) {
      unfollow();
      throw error;
    }
  }

  /** A connection that only listens would never notice that it is dead. */
  async check(): Promise<void> {
    await this.#subscriber.ping();
  }

  loseAll(): void {
    for (const follower of this.#followers.values()) follower.lose();
  }

  close(): void {
    this.#subscriber.disconnect();
  }

  #deliver(channel: string, message: string): void {
    const follower = this.#followers.get(channel);
    const announcement = JSON.parse(message) as Announcement;
    if (!announcement) follower?.lose();
    else {
      const [first, at, bodies] = announcement;
      follower?.receive(bodies.map((body, index) => ({ serial: first + index, at, body })));
    }
  }

  async #resubscribe(): Promise<void> {
    try {
      await Promise.all([...this.#followers.keys()].map((channel) => this.#subscriber.subscribe(channel)));
      this.loseAll();
    } catch {
      if (this.isConnected) this.#subscriber.disconnect(true);
    }
  }
}
