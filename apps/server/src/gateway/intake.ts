import type { IncomingMessage } from 'node:http';
import type { Services } from '../services.ts';
import type { GameServer, SocketData } from './socket-visitor.ts';
import { type EngineSocket, Wire } from './wire.ts';

/** Connections past an address's budget that are still let far enough in to be told so. */
const SPARE_CONNECTIONS = 500;
const SMALL_BYTES = 4000;

/** Counts connections against their address, from before they belong to any room. */
export class Intake {
  readonly #services: Services;
  readonly #free = new WeakMap<EngineSocket, SocketData>();

  constructor(services: Services) {
    this.#services = services;
  }

  watch({ engine }: GameServer): void {
    const { node, limits } = this.#services;
    engine.on('connection', (socket: EngineSocket) => this.#open(socket));
    // What pausing does for a WebSocket.
    engine.use((request: IncomingMessage, _response: unknown, next: () => void) => {
      if (request.method !== 'POST' || Number(request.headers['content-length']) < SMALL_BYTES) next();
      else node.queue.grantSlice(node.queue.backlogOf(limits.spenderOf(request)), next);
    });
  }

  hasRoomFor(request: IncomingMessage): boolean {
    const { node, limits } = this.#services;
    return !node.budgets.connections.isExceeded(limits.spenderOf(request), -SPARE_CONNECTIONS);
  }

  /** A connection carries one handshake or visit at a time. Gives nothing past a budget. */
  claim(socket: EngineSocket): SocketData | undefined {
    const { handshakes, connections, loadedRoomBytes } = this.#services.node.budgets;
    const data = this.#free.get(socket);
    if (!data || !handshakes.take(data) || connections.isExceeded(data) || loadedRoomBytes.isExceeded(data)) return;
    this.#free.delete(socket);
    return data;
  }

  giveBack(socket: EngineSocket, data: SocketData): void {
    data.wire.listener = this.#strangerOn(data);
    this.#free.set(socket, data);
  }

  #open(socket: EngineSocket): void {
    const { node, limits } = this.#services;
    const data = { ...limits.spenderOf(socket.request), wire: new Wire(socket) };
    // As socket.io's manual advises. It would be kept for the life of the connection.
    Object.assign(socket, { request: null });
    node.budgets.connections.spend(data, 1);
    socket.on('close', () => node.budgets.connections.spend(data, -1));
    this.giveBack(socket, data);
  }

  /** Someone who is in no room is sent only a few short messages. */
  #strangerOn(data: SocketData): Wire['listener'] {
    const { queue } = this.#services.node;
    return {
      backedUp: () => data.wire.unsentBytes > SMALL_BYTES && data.wire.cut(),
      paused: (resume) => queue.grantSlice(queue.backlogOf(data), resume),
    };
  }
}
