import type { Redis } from 'ioredis';
import type { Engine } from './redis-connection.ts';
import type { Layout } from './redis-layout.ts';
import type { Announcement, Announcing } from './redis-scripts.ts';
import type { Follower, Unfollow } from './store.ts';

/** A single primary keeps to the plain kind, since that is what nodes of earlier releases hear and publish. */
const PLAIN = { publish: 'publish', subscribe: 'subscribe', unsubscribe: 'unsubscribe', message: 'message' } as const;
const SHARDED = {
  publish: 'spublish',
  subscribe: 'ssubscribe',
  unsubscribe: 'sunsubscribe',
  message: 'smessage',
} as const;

/**
 * Hears of a partition's new entries by pub/sub. That has no replay, so after any break the followers load their rooms
 * again. It has a line of its own, since ioredis's shared ones mend a break without saying whose it was.
 */
export class RedisFeed {
  readonly #engine: Engine;
  readonly #layout: Layout;
  readonly #verbs: typeof PLAIN | typeof SHARDED;
  readonly #followers = new Map<string, Follower>();
  #line: { address: string; subscriber: Redis } | undefined;
  #isClosed = false;

  constructor(engine: Engine, layout: Layout) {
    this.#engine = engine;
    this.#layout = layout;
    this.#verbs = layout.slot === undefined ? PLAIN : SHARDED;
  }

  get announcing(): Announcing {
    return [this.#verbs.publish, this.#layout.channel];
  }

  get isConnected(): boolean {
    return this.#line?.subscriber.status === 'ready';
  }

  async follow(code: string, follower: Follower): Promise<Unfollow> {
    const channel = this.#layout.channel + code;
    const unfollow = (): void => {
      if (this.#followers.get(channel) !== follower) return;
      this.#followers.delete(channel);
      // It fails only with the connection, whose subscriptions end too.
      this.#line?.subscriber[this.#verbs.unsubscribe](channel).catch(() => {});
    };
    this.#followers.set(channel, follower);
    try {
      await this.#subscriber[this.#verbs.subscribe](channel);
      return unfollow;
    } catch (error) {
      unfollow();
      throw error;
    }
  }

  /** Goes to where the partition now is. Or pings, since a line that only listens would never notice that it is dead. */
  async check(): Promise<void> {
    const address = this.#engine.addressOf(this.#layout);
    if (address === undefined || address === this.#line?.address || this.#isClosed) await this.#subscriber.ping();
    else await this.#dial(address);
  }

  loseAll(): void {
    for (const follower of this.#followers.values()) follower.lose();
  }

  close(): void {
    this.#isClosed = true;
    this.#line?.subscriber.disconnect();
  }

  get #subscriber(): Redis {
    if (!this.#line) throw new Error('This part of the store has not answered yet');
    return this.#line.subscriber;
  }

  async #dial(address: string): Promise<void> {
    this.#line?.subscriber.disconnect();
    const subscriber = this.#engine.lineTo(address);
    this.#line = { address, subscriber };
    subscriber.on(this.#verbs.message, (channel: string, message: string) => this.#deliver(channel, message));
    subscriber.on('ready', () => void this.#resubscribe(subscriber));
    // The slot has gone to another primary, which ends its subscriptions here.
    subscriber.on('moved', () => this.#redial(subscriber));
    // Failures show as rejected commands.
    subscriber.on('error', () => {});
    await subscriber.connect();
  }

  #redial(subscriber: Redis): void {
    if (subscriber === this.#line?.subscriber && this.isConnected && !this.#isClosed) subscriber.disconnect(true);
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

  async #resubscribe(subscriber: Redis): Promise<void> {
    const followers = [...this.#followers];
    try {
      await Promise.all(followers.map(([channel]) => subscriber[this.#verbs.subscribe](channel)));
      for (const [, follower] of followers) follower.lose();
    } catch {
      this.#redial(subscriber);
    }
  }
}
