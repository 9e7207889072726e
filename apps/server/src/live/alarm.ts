import type { Ms } from '@oscurilandia/core';
import type { Cancel } from '../clock.ts';
import { contain, type Node } from './node.ts';
import type { RoomLog } from './room-log.ts';

const RETRY_MS: Ms = 500;

/** Appends a tick when a room has something due and no other entry has come to trigger it. */
export class Alarm {
  readonly #log: RoomLog;
  readonly #node: Node;
  #ringsAt = Number.POSITIVE_INFINITY;
  #cancel: Cancel | undefined;

  constructor(log: RoomLog, node: Node) {
    this.#log = log;
    this.#node = node;
  }

  /** Most entries put the time off. The timer is then left alone, and checks again when it rings. */
  review(): void {
    const wakeAt = this.#log.room.wakeAt();
    if (wakeAt !== undefined && wakeAt < this.#ringsAt) this.#set(wakeAt);
  }

  stop(): void {
    this.#cancel?.();
    this.#ringsAt = Number.POSITIVE_INFINITY;
  }

  #set(at: number): void {
    this.stop();
    this.#ringsAt = at;
    const ring = (): void => contain(this.#node, this.#log.code, () => this.#ring());
    this.#cancel = this.#node.clock.after(Math.max(1, at - this.#log.partition.now()), ring);
  }

  #ring(): void {
    this.stop();
    const wakeAt = this.#log.isCurrent ? this.#log.room.wakeAt() : undefined;
    const now = this.#log.partition.now();
    if (wakeAt === undefined) return;
    if (wakeAt <= now) void this.#log.submit({ type: 'tick', node: this.#node.id });
    this.#set(wakeAt <= now ? now + RETRY_MS : wakeAt);
  }
}
