import type { Server as HttpServer } from 'node:http';
import { type Ms, refuse } from '@oscurilandia/core';
import { MAX_MESSAGE_BYTES } from '@oscurilandia/protocol';
import { Server } from 'socket.io';
import { type Cancel, every } from '../clock.ts';
import { LiveRooms } from '../live/live-rooms.ts';
import { isFromOwnPage } from '../origin.ts';
import type { Services } from '../services.ts';
import { Admission, type Admitted } from './admission.ts';
import { Intake } from './intake.ts';
import { SocketHandler } from './socket-handler.ts';
import type { GameServer, GameSocket } from './socket-visitor.ts';

const TEND_MS: Ms = 2000;

/** The socket.io side of the server: it turns sockets into visitors of rooms. */
export class Gateway {
  readonly rooms: LiveRooms;
  readonly #io: GameServer;
  readonly #services: Services;
  readonly #admission: Admission;
  readonly #intake: Intake;
  readonly #admitted = new WeakMap<GameSocket, SocketHandler>();
  readonly #stopTending: Cancel;

  constructor(http: HttpServer, services: Services, publicUrl: URL | undefined) {
    const { node, limits } = services;
    this.#services = services;
    this.#intake = new Intake(services);
    this.#io = new Server(http, {
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      pingInterval: 20_000,
      pingTimeout: 10_000,
      connectTimeout: 15_000,
      allowRequest: (request, decide) => {
        // CORS does not apply to WebSockets.
        if (!isFromOwnPage(request, publicUrl)) decide('Another site may not use this server', false);
        else decide('This address has too many connections', this.#intake.hasRoomFor(request));
      },
    });
    this.#intake.watch(this.#io);
    this.rooms = new LiveRooms(node);
    this.#admission = new Admission(node, this.rooms, limits);
    this.#io.use((socket, next) => void this.#admit(socket).then(next, next));
    this.#io.on('connection', (socket) => this.#admitted.get(socket)?.start());
    this.#stopTending = every(node.clock, TEND_MS, () => {
      for (const socket of this.#io.sockets.sockets.values()) this.#admitted.get(socket)?.tend();
      limits.tend();
      node.queue.tend();
    });
  }

  get connections(): number {
    return this.#io.sockets.sockets.size;
  }

  /** Closes the HTTP server too. Clients take it for a dropped line, and come back by themselves. */
  async close(): Promise<void> {
    this.#stopTending();
    this.#services.node.timers.fireAll();
    await Promise.all([this.#io.close(), this.rooms.close()]);
  }

  async #admit(socket: GameSocket): Promise<Error | undefined> {
    const data = this.#intake.claim(socket.conn);
    if (data) socket.data = data;
    const decision = data ? await this.#admission.decide(socket) : refuse('rate-limited');
    if (!decision.ok) {
      if (data) this.#intake.giveBack(socket.conn, data);
      this.#services.metrics.countRefusedConnection(decision.error);
      return Object.assign(new Error(decision.error), { data: { code: decision.error, ...decision.detail } });
    }
    this.#partOnClose(decision);
    this.#admitted.set(socket, new SocketHandler(decision, this.#services));
    return undefined;
  }

  /** A line that closes during the handshake never becomes a connection, and so never disconnects. */
  #partOnClose({ room, visitor }: Admitted): void {
    const { socket } = visitor;
    const part = (): void => {
      socket.conn.off('close', part);
      socket.off('disconnect', part);
      this.#admitted.get(socket)?.stop();
      this.#intake.giveBack(socket.conn, socket.data);
      room.part(visitor);
    };
    if (socket.conn.readyState !== 'open') {
      part();
      return;
    }
    socket.conn.on('close', part);
    socket.on('disconnect', part);
  }
}
