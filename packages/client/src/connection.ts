import type { Ms, PlayerId } from '@oscurilandia/core';
import type { Answer, Reaction } from '@oscurilandia/core/room';
import type {
  ClientEvents,
  ConnectRefusal,
  Dismissal,
  Handshake,
  ServerEvents,
  State,
  Update,
} from '@oscurilandia/protocol';
import { io, type Socket } from 'socket.io-client';
import { Outbox } from './outbox.ts';
import { follow, type ViewPatcher } from './replica.ts';
import { ServerClock } from './server-clock.ts';

const ANSWER_TIMEOUT_MS: Ms = 8000;
const SYNC_TIMEOUT_MS: Ms = 5000;
/** After a sleep the socket may be dead without knowing it. This is how long it gets to prove otherwise. */
const WAKE_TIMEOUT_MS: Ms = 900;
const BUSY_RETRY_MS: Ms = 1500;
const COMMAND_FRESH_MS: Ms = 10_000;

export type Status =
  { is: 'connecting' | 'online' | 'reconnecting' } | { is: 'refused'; reason: ConnectRefusal | Dismissal };

export interface ConnectionOptions extends Handshake {
  /** Where the game is served, with any path prefix. */
  url: string | URL;
  /** A game's `patch`. While there is none, events that need it cost a `sync`. */
  patcherOf?(game: string): ViewPatcher | undefined;
  onStatus?(status: Status): void;
  /** `events` are what led to this state, for animation. A whole state comes with none. */
  onState?(state: State, events: unknown[]): void;
  onReaction?(player: PlayerId, reaction: Reaction): void;
}

/** A place in a room. It comes back by itself after any drop, and keeps a copy of the state that matches the server's. */
export class Connection {
  readonly clock = new ServerClock();
  readonly #options: ConnectionOptions;
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #outbox: Outbox;
  #state: State | undefined;
  #status: Status = { is: 'connecting' };
  #isSyncing = false;
  #busyRetry: ReturnType<typeof setTimeout> | undefined;

  constructor(options: ConnectionOptions) {
    const { room, token, name, watch } = options;
    const url = new URL(options.url);
    this.#options = options;
    this.#socket = io(url.origin, {
      path: `${url.pathname.replace(/\/$/, '')}/socket.io`,
      auth: { room, token, name, watch },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: 8000,
      reconnectionDelay: 250,
      reconnectionDelayMax: 1200,
    });
    this.#outbox = new Outbox({
      isOpen: () => this.#status.is === 'online',
      ask: (command) => this.#ask(command),
    });
    this.#socket
      .on('probe', (ack) => ack())
      .on('state', (state) => this.#receiveState(state))
      .on('update', (update) => this.#receiveUpdate(update))
      .on('dismissed', (reason) => this.#setStatus({ is: 'refused', reason }))
      .on('disconnect', () => this.#handleDrop())
      .on('connect_error', (error) => this.#handleRefusal(error));
  }

  get state(): State | undefined {
    return this.#state;
  }

  get status(): Status {
    return this.#status;
  }

  send(command: { type: string }, freshForMs: Ms = COMMAND_FRESH_MS): Promise<Answer> {
    return this.#outbox.send(command, freshForMs);
  }

  /** A move, for the board that is showing now and no later one. */
  play(move: { type: string }, freshForMs?: Ms): Promise<Answer> {
    const command = { ...move, deal: this.#state?.deal ?? 0 };
    return this.send(command, freshForMs);
  }

  /** Call when the device wakes or its network changes. */
  wake(): void {
    if (this.#status.is === 'online') this.#sync(WAKE_TIMEOUT_MS);
    else if (this.#status.is === 'reconnecting') this.reconnect();
  }

  /** Starts afresh at once, also after a refusal. */
  reconnect(): void {
    clearTimeout(this.#busyRetry);
    this.#socket.disconnect().connect();
  }

  close(): void {
    clearTimeout(this.#busyRetry);
    this.#socket.off().disconnect();
    this.#status = { is: 'refused', reason: 'left' };
    this.#outbox.abandon();
  }

  async #ask(command: object): Promise<Answer> {
    const line = this.#socket.id;
    try {
      return await this.#socket.timeout(ANSWER_TIMEOUT_MS).emitWithAck('command', command);
    } catch (silence) {
      // A server that hangs keeps its sockets open, and another node may be there to take over.
      if (this.#socket.connected && this.#socket.id === line) this.reconnect();
      throw silence;
    }
  }

  #receiveState(state: State): void {
    this.#state = state;
    this.clock.set(state.now, state.clockRunning);
    this.#options.onState?.(state, []);
    if (this.#status.is !== 'online') this.#setStatus({ is: 'online' });
  }

  #receiveUpdate(update: Update): void {
    const [, events, changes] = update;
    const state = this.#state && follow(this.#state, update, this.#options.patcherOf?.(this.#state.game));
    if (!state) {
      if (!this.#isSyncing) this.#sync(SYNC_TIMEOUT_MS);
      return;
    }
    this.#state = state;
    if (changes?.now !== undefined) this.clock.correct(changes.now, state.clockRunning);
    this.#options.onState?.(state, events);
    for (const [player, reaction] of changes?.reactions ?? []) this.#options.onReaction?.(player, reaction);
  }

  #sync(timeoutMs: Ms): void {
    this.#isSyncing = true;
    // A callback, since a promise would let later updates overtake the state.
    this.#socket.timeout(timeoutMs).emit('sync', (silence, state) => {
      this.#isSyncing = false;
      if (!silence && !('error' in state)) this.#receiveState(state);
      else if (this.#status.is === 'online') this.reconnect();
    });
  }

  #handleDrop(): void {
    // What socket.io holds back would be sent on reconnecting, however old. The outbox decides that.
    this.#socket.sendBuffer = [];
    if (this.#status.is !== 'refused') this.#setStatus({ is: 'reconnecting' });
  }

  #handleRefusal(error: Error & { data?: { code?: ConnectRefusal } }): void {
    const reason = error.data?.code;
    if (reason && reason !== 'unavailable') this.#setStatus({ is: 'refused', reason });
    // socket.io tries again after a failed line, but not after an answer from the server.
    else if (!this.#socket.active) this.#busyRetry = setTimeout(() => this.reconnect(), BUSY_RETRY_MS);
  }

  #setStatus(status: Status): void {
    this.#status = status;
    if (status.is === 'online') this.#outbox.flush();
    if (status.is === 'refused') this.#outbox.abandon();
    this.#options.onStatus?.(status);
  }
}
