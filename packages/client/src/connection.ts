import type { Ms } from '@oscurilandia/core';
import type { Answer, Reacted } from '@oscurilandia/core/room';
import type { ConnectRefusal, Dismissal, Handshake, State, Update } from '@oscurilandia/protocol';
import { Dialler } from './dialler.ts';
import { Heartbeat } from './heartbeat.ts';
import { Outbox } from './outbox.ts';
import { follow, type ViewPatcher } from './replica.ts';
import { ServerClock } from './server-clock.ts';
import { SingleUseSocket } from './single-use-socket.ts';

const ANSWER_TIMEOUT_MS: Ms = 8000;
/** Most silences end by themselves within this. */
const BENEFIT_OF_DOUBT_MS: Ms = 400;
/** So that a server that hangs up on each line that it lets in is not called in a tight loop. */
const SHORTEST_LINE_MS: Ms = 1000;
const COMMAND_FRESH_MS: Ms = 10_000;

/** While `unsure`, the line has gone quiet but may yet speak, and others are being tried beside it. */
export type Status =
  { is: 'connecting' | 'online' | 'unsure' | 'reconnecting' } | { is: 'refused'; reason: ConnectRefusal | Dismissal };

export interface ConnectionOptions extends Handshake {
  /** Where the game is served, with any path prefix. */
  url: string | URL;
  /** A game's `patch`. While there is none, events that need it cost a `sync`. */
  patcherOf?(game: string): ViewPatcher | undefined;
  onStatus?(status: Status): void;
  /** `events` are what led to this state, for animation. A whole state comes with none. */
  onState?(state: State, events: unknown[]): void;
  onReaction?(...reacted: Reacted): void;
}

/**
 * A place in a room, with a copy of the state that matches the server's. Whenever it has no line that is known to work,
 * it dials, and takes whichever line speaks first.
 */
export class Connection {
  readonly clock = new ServerClock();
  readonly #options: ConnectionOptions;
  readonly #dialler: Dialler;
  readonly #outbox: Outbox;
  #line: SingleUseSocket | undefined;
  #heartbeat: Heartbeat | undefined;
  #state: State | undefined;
  #status: Status = { is: 'connecting' };
  #isSyncing = false;
  #adoptedAt = Number.NEGATIVE_INFINITY;

  constructor(options: ConnectionOptions) {
    const {
      url,
      patcherOf: _patcherOf,
      onStatus: _onStatus,
      onState: _onState,
      onReaction: _onReaction,
      ...auth
    } = options;
    this.#options = options;
    this.#outbox = new Outbox({
      isOpen: () => this.#status.is === 'online',
      ask: (command) => this.#ask(command),
    });
    this.#dialler = new Dialler({
      // Once inside, a claim is spent, and the seat is the one to come back to.
      open: (way, namesRoom) =>
        new SingleUseSocket(
          new URL(url),
          this.#state ? { ...auth, claim: null, seat: this.#state.you ?? undefined } : auth,
          way,
          namesRoom,
        ),
      onAnswer: (line, state) => this.#adopt(line, state),
      onRefusal: (reason) => this.#refuse(reason),
    });
    this.#dialler.start();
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
    if (this.#status.is === 'online') this.#heartbeat?.beat();
    else if (this.#status.is !== 'refused') this.#dialler.start();
  }

  /** Starts afresh, also after a refusal. */
  reconnect(): void {
    this.#redial();
  }

  close(): void {
    this.#dialler.stop();
    this.#hangUp();
    this.#status = { is: 'refused', reason: 'left' };
    this.#outbox.abandon();
  }

  #adopt(line: SingleUseSocket, state: State): void {
    this.#hangUp();
    this.#line = line;
    this.#adoptedAt = performance.now();
    line.socket
      .on('state', (next) => this.#receiveState(next))
      .on('update', (update) => this.#receiveUpdate(update))
      .on('dismissed', (reason) => this.#refuse(reason))
      .on('disconnect', () => this.#redial());
    this.#heartbeat = new Heartbeat({
      ask: (onAnswer) => line.socket.emit('pulse', onAnswer),
      onAnswer: (matchTime, roundTrip) => {
        if (matchTime !== null) this.clock.confirm(matchTime, roundTrip);
        if (this.#status.is === 'unsure') this.#trust(line);
      },
      onSilence: () => {
        this.#dialler.start(BENEFIT_OF_DOUBT_MS);
        this.#setStatus({ is: 'unsure' });
      },
    });
    this.#heartbeat.beat();
    this.clock.hold(false);
    this.#receiveState(state);
    if (this.#line === line) this.#trust(line);
  }

  #trust(line: SingleUseSocket): void {
    if (line.way === 'polling') this.#dialler.improve();
    else this.#dialler.stop();
    this.#setStatus({ is: 'online' });
    this.#outbox.flush();
  }

  #hangUp(): void {
    const line = this.#line;
    this.#line = undefined;
    this.#isSyncing = false;
    this.#heartbeat?.stop();
    line?.cut();
    this.#outbox.recall();
  }

  #redial(): void {
    const hadLine = this.#line !== undefined;
    this.#hangUp();
    // A line that was in doubt already has others racing it.
    if (this.#status.is !== 'unsure')
      this.#dialler.start(Math.max(0, this.#adoptedAt + SHORTEST_LINE_MS - performance.now()));
    if (hadLine) this.#setStatus({ is: 'reconnecting' });
  }

  #refuse(reason: ConnectRefusal | Dismissal): void {
    this.#dialler.stop();
    this.#hangUp();
    this.#setStatus({ is: 'refused', reason });
  }

  #ask(command: object): Promise<Answer> {
    const line = this.#line;
    const sentAt = performance.now();
    return new Promise((resolve) =>
      line?.socket.timeout(ANSWER_TIMEOUT_MS).emit('command', command, (silence, answer) => {
        if (line !== this.#line) return;
        // A server that hangs keeps its sockets open, and another node may be there to take over.
        if (silence) return this.#redial();
        if (this.clock.isConfirmed) this.#heartbeat?.vouch(sentAt);
        resolve(answer);
      }),
    );
  }

  #receiveState(state: State): void {
    this.#state = state;
    this.clock.set(state.now, state.clockRunning);
    this.#options.onState?.(state, []);
  }

  #receiveUpdate(update: Update): void {
    const [, events, changes] = update;
    const state = this.#state && follow(this.#state, update, this.#options.patcherOf?.(this.#state.game));
    if (!state) {
      if (!this.#isSyncing) this.#sync();
      return;
    }
    this.#state = state;
    if (changes?.now !== undefined) this.clock.correct(changes.now, state.clockRunning);
    this.#options.onState?.(state, events);
    for (const reacted of changes?.reactions ?? []) this.#options.onReaction?.(...reacted);
  }

  #sync(): void {
    const line = this.#line;
    this.#isSyncing = true;
    // A callback, since a promise would let later updates overtake the state.
    line?.socket.timeout(ANSWER_TIMEOUT_MS).emit('sync', (silence, state) => {
      if (line !== this.#line) return;
      this.#isSyncing = false;
      if (silence || 'error' in state) this.#redial();
      else this.#receiveState(state);
    });
  }

  #setStatus(status: Status): void {
    if (status.is === this.#status.is && status.is !== 'refused') return;
    this.#status = status;
    this.clock.hold(status.is !== 'online');
    if (status.is === 'refused') this.#outbox.abandon();
    this.#options.onStatus?.(status);
  }
}
