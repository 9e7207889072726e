import type { PlayerId } from '@oscurilandia/core';
import type { ClientEvents, Dismissal, ServerEvents } from '@oscurilandia/protocol';
import type { Server, Socket } from 'socket.io';
import type { Clock } from '../clock.ts';
import type { Entrance, Visitor } from '../live/visitor.ts';
import { RoundTrip } from './round-trip.ts';
import type { Wire } from './wire.ts';

/** What a client sends is whatever it likes, until it has been checked. */
type UncheckedEvents = Record<keyof ClientEvents, (...received: unknown[]) => void>;

export interface SocketData {
  wire: Wire;
  address: string;
}

export type GameServer = Server<UncheckedEvents, ServerEvents, never, SocketData>;
export type GameSocket = Socket<UncheckedEvents, ServerEvents, never, SocketData>;

export class SocketVisitor implements Visitor {
  readonly socket: GameSocket;
  readonly entrance: Entrance;
  readonly tokenHash: string | null;
  readonly roundTrip: RoundTrip;
  seat: PlayerId | null = null;
  /** A spectator whose token holds a seat may ask to be its big screen: to run the room for it, but not to play. */
  screen: { tokenHash: string; isOn: boolean } | undefined;
  serial = 0;

  constructor(socket: GameSocket, entrance: Entrance, tokenHash: string | null, clock: Clock) {
    this.socket = socket;
    this.entrance = entrance;
    this.tokenHash = tokenHash;
    this.roundTrip = new RoundTrip(socket, clock);
  }

  get address(): string {
    return this.socket.data.address;
  }

  /** As socket.io's protocol writes an event in the default namespace. */
  send(event: 'state' | 'update', json: string): void {
    this.socket.data.wire.send(`2["${event}",${json}]`);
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
