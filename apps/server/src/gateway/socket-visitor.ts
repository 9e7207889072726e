import type { PlayerId } from '@oscurilandia/core';
import type { ClientEvents, Dismissal, ServerEvents } from '@oscurilandia/protocol';
import type { Server, Socket } from 'socket.io';
import type { Entrance, Visitor } from '../live/visitor.ts';

/** What a client sends is whatever it likes, until it has been checked. */
type UncheckedEvents = Record<keyof ClientEvents, (...received: unknown[]) => void>;

export type GameServer = Server<UncheckedEvents, ServerEvents>;
export type GameSocket = Socket<UncheckedEvents, ServerEvents>;

export class SocketVisitor implements Visitor {
  readonly socket: GameSocket;
  readonly entrance: Entrance;
  readonly tokenHash: string | null;
  seat: PlayerId | null = null;
  serial = 0;

  constructor(socket: GameSocket, entrance: Entrance, tokenHash: string | null) {
    this.socket = socket;
    this.entrance = entrance;
    this.tokenHash = tokenHash;
  }

  /** As socket.io's protocol writes an event in the default namespace. */
  send(event: 'state' | 'update', json: string): void {
    this.socket.conn.write(`2["${event}",${json}]`);
  }

  disconnect(reason?: Dismissal): void {
    // Closing only the transport makes the client reconnect by itself.
    if (!reason) {
      this.socket.conn.close();
      return;
    }
    // After this turn, so that someone who leaves still gets the answer to their command.
    setImmediate(() => {
      if (!this.socket.connected) return;
      this.socket.emit('dismissed', reason);
      this.socket.disconnect(true);
    });
  }
}
