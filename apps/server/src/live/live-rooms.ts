import type { Ms } from '@oscurilandia/core';
import type { NodeId } from '@oscurilandia/core/room';
import { type Cancel, every } from '../clock.ts';
import type { Partition } from '../store/store.ts';
import { LiveRoom } from './live-room.ts';
import type { Node } from './node.ts';
import type { Visitor } from './visitor.ts';

const HEARTBEAT_MS: Ms = 2000;

/** The rooms that this node holds. One is loaded when someone asks for it, and costs nothing once the last has gone. */
export class LiveRooms {
  readonly #node: Node;
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #stopHeartbeat: Cancel;
  readonly #unwritable = new Set<Partition>();

  constructor(node: Node) {
    this.#node = node;
    this.#stopHeartbeat = every(node.clock, HEARTBEAT_MS, () => {
      for (const partition of node.store.partitions) void this.#tend(partition);
    });
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** The room stays loaded until `part` is called on it for this visitor. */
  enter(code: string, visitor: Visitor): LiveRoom {
    const room: LiveRoom =
      this.#rooms.get(code) ?? new LiveRoom(code, visitor.address, this.#node, () => void this.#unload(room));
    this.#rooms.set(code, room);
    room.visitors.add(visitor);
    return room;
  }

  /** For a shutdown, once the sockets are closed. */
  async close(): Promise<void> {
    this.#stopHeartbeat();
    const { id } = this.#node;
    await Promise.all(
      [...this.#rooms.values()].map(async (room) => {
        const { log } = room;
        if (log.isCurrent && log.room.nodes().includes(id)) await log.submit({ type: 'node-gone', node: id });
        await this.#unload(room);
      }),
    );
  }

  async #unload(room: LiveRoom): Promise<void> {
    if (this.#rooms.get(room.log.code) !== room) return;
    this.#rooms.delete(room.log.code);
    await room.close();
  }

  async #tend(partition: Partition): Promise<void> {
    const living = await this.#heartbeat(partition);
    for (const room of this.#rooms.values()) if (room.log.partition === partition) void room.tend(living);
  }

  async #heartbeat(partition: Partition): Promise<NodeId[] | undefined> {
    const { id, logger } = this.#node;
    try {
      const living = await partition.heartbeat(id);
      if (!this.#unwritable.delete(partition)) return living;
      if (this.#unwritable.size === 0) logger.info('The store can be written again');
    } catch (err) {
      if (this.#unwritable.size === 0) logger.error({ err }, 'The store cannot be written');
      this.#unwritable.add(partition);
    }
    // After an outage, the other nodes get one beat to show that they are alive.
    return undefined;
  }
}
