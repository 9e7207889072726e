import type { Ms } from '@oscurilandia/core';
import type { ConnectRefusal, Dismissal, State } from '@oscurilandia/protocol';
import type { SingleUseSocket, Way } from './single-use-socket.ts';

/** How often a new line is tried each way, while the earlier ones say nothing. */
const EVERY_MS: Record<Way, Ms> = { websocket: 3000, polling: 2500 };
/** A WebSocket is better, so it starts this far ahead, unless it fails sooner. */
const HEAD_START_MS: Ms = 1500;
/** For each step of a handshake, so that a line that is only slow gets through. */
const PATIENCE_MS: Ms = 6000;
const AFTER_FAILURE_MS: Ms = 600;
const IMPROVE_EVERY_MS: Ms = 30_000;
const AFTER_BUSY_MS: Ms = 2000;

export interface Caller {
  open(way: Way, namesRoom: boolean): SingleUseSocket;
  /** The dialler has stopped, and has no more to do with this line. */
  onAnswer(line: SingleUseSocket, state: State): void;
  /** It has stopped, since the same handshake would be refused again. */
  onRefusal(reason: ConnectRefusal | Dismissal): void;
}

/**
 * Races lines until one brings a state. It never waits to learn what is wrong with one, so it need not tell a refused
 * line from a stalled, swallowed or half-open one.
 */
export class Dialler {
  readonly #caller: Caller;
  /** Each with the timer that gives up on it. */
  readonly #racing = new Map<SingleUseSocket, ReturnType<typeof setTimeout>>();
  readonly #next = new Map<Way, ReturnType<typeof setTimeout>>();
  #linesOpened = 0;
  #hasPolled = false;
  #isImproving = false;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** Starts afresh. */
  start(delay: Ms = 0): void {
    this.stop();
    this.#hasPolled = false;
    this.#plan('websocket', delay);
    this.#plan('polling', delay + HEAD_START_MS);
  }

  /** For someone who is polling: now and then, sees whether a WebSocket gets through after all. */
  improve(): void {
    this.stop();
    this.#isImproving = true;
    this.#plan('websocket', HEAD_START_MS);
  }

  stop(): void {
    this.#isImproving = false;
    for (const timer of this.#next.values()) clearTimeout(timer);
    for (const line of this.#racing.keys()) this.#drop(line);
  }

  #plan(way: Way, delay: Ms): void {
    clearTimeout(this.#next.get(way));
    this.#next.set(
      way,
      setTimeout(() => this.#dial(way), delay),
    );
  }

  #dial(way: Way): void {
    // The room's own node may be the one that hangs. A line that names no room can be sent to any.
    const isUnanswered = [...this.#racing.keys()].some((old) => old.way === way);
    // A browser opens one WebSocket to a host at a time.
    if (way === 'websocket')
      for (const old of this.#racing.keys()) if (old.way === way && old.isOpening) this.#drop(old);
    const line = this.#caller.open(way, !isUnanswered);
    const wait = (): void => {
      clearTimeout(this.#racing.get(line));
      this.#racing.set(
        line,
        setTimeout(() => this.#drop(line), PATIENCE_MS),
      );
    };
    this.#linesOpened++;
    this.#hasPolled ||= way === 'polling';
    this.#plan(way, this.#isImproving ? IMPROVE_EVERY_MS : EVERY_MS[way]);
    wait();
    line.socket.io.once('open', () => this.#racing.has(line) && wait());
    line.socket
      .on('connect', wait)
      .on('connect_error', ({ data }: Error & { data?: { code?: ConnectRefusal } }) => this.#fail(line, data?.code))
      .on('dismissed', (reason) => this.#fail(line, reason))
      .on('disconnect', () => this.#fail(line))
      .on('state', (state) => {
        clearTimeout(this.#racing.get(line));
        this.#racing.delete(line);
        for (const event of ['connect', 'connect_error', 'dismissed', 'disconnect', 'state'] as const) {
          line.socket.off(event);
        }
        this.stop();
        this.#caller.onAnswer(line, state);
      });
  }

  #fail(line: SingleUseSocket, reason?: ConnectRefusal | Dismissal): void {
    this.#drop(line);
    if (this.#isImproving) return;
    // At random, so that a server that restarts is not met by everyone at once.
    const after = (delay: Ms): Ms => delay * (0.5 + Math.random());
    if (!reason) {
      this.#plan(line.way, after(AFTER_FAILURE_MS));
      if (!this.#hasPolled) this.#plan('polling', 0);
    } else if (this.#mayPass(reason)) {
      this.start(after(AFTER_BUSY_MS));
    } else {
      this.stop();
      this.#caller.onRefusal(reason);
    }
  }

  #mayPass(reason: ConnectRefusal | Dismissal): boolean {
    // The other tabs may be this one's earlier lines, which the server has yet to find dead.
    if (reason === 'too-many-tabs') return this.#linesOpened > Object.keys(EVERY_MS).length;
    return reason === 'unavailable' || reason === 'rate-limited';
  }

  #drop(line: SingleUseSocket): void {
    clearTimeout(this.#racing.get(line));
    this.#racing.delete(line);
    line.cut();
  }
}
