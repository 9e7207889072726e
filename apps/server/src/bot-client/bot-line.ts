import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { Connection, type Status, type ViewPatcher } from '@oscurilandia/client';
import type { Game, Ms } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import { isWatchKey, readRoomKey, type State } from '@oscurilandia/protocol';
import * as v from 'valibot';

const JOIN_TIMEOUT_MS: Ms = 10_000;
/** What comes before the room is where the game is served, with any path prefix. */
const INVITE = /^(https?:\/\/[^?#]+)\/[rw]\/[^/]/i;

class SeatError extends Error {
  readonly code: string;

  constructor(message: string, code: string) {
    super(message);
    this.code = code;
  }
}

/** A program's connection to a room, with ways to wait for it. */
export class BotLine {
  readonly connection: Connection;
  /** `change` is of the state or the status. */
  readonly #news = new EventEmitter().setMaxListeners(0);

  private constructor(url: string, room: string, name: string, token: string) {
    const tell = (): void => void this.#news.emit('change');
    const patcherOf = (): ViewPatcher | undefined => this.game?.patch;
    this.connection = new Connection({
      url,
      room,
      name,
      token,
      program: true,
      patcherOf,
      onState: tell,
      onStatus: tell,
    });
  }

  static async open(link: string, name: string, token: string = randomUUID()): Promise<BotLine> {
    const [, url = ''] = INVITE.exec(`${link}`.trim()) ?? [];
    if (!URL.canParse(url) || isWatchKey(readRoomKey(link))) {
      throw new SeatError('Give the invite link of a room, such as http://localhost:3000/r/CDF347', 'bad-link');
    }
    const line = new BotLine(url, readRoomKey(link), name, token);
    const patience = AbortSignal.timeout(JOIN_TIMEOUT_MS);
    while (line.status.is === 'connecting' && !patience.aborted) await line.change(patience);
    if (line.status.is === 'refused') throw new SeatError(`Could not join: ${line.status.reason}`, line.status.reason);
    if (line.status.is !== 'connecting') return line;
    line.close();
    throw new SeatError(`Could not join: ${url} let nobody in for ${JOIN_TIMEOUT_MS / 1000} s`, 'unreachable');
  }

  get status(): Status {
    return this.connection.status;
  }

  get state(): State {
    return { ...(this.connection.state as State), now: Math.round(this.connection.clock.now()) };
  }

  /** Nothing if a later server plays a game or mode that this release lacks. Views are then fetched, and not patched. */
  get game(): Game | undefined {
    const { state } = this.connection;
    return catalog.find(({ id, options }) => id === state?.game && v.is(options, state.options));
  }

  /** Resolves at the next change, or at the signal. */
  async change(signal?: AbortSignal): Promise<void> {
    await once(this.#news, 'change', { signal }).catch(() => {});
  }

  onChange(listener: () => void): () => void {
    this.#news.on('change', listener);
    return () => this.#news.off('change', listener);
  }

  requireSeat(): void {
    if (this.status.is === 'refused')
      throw new SeatError(`The seat is gone: ${this.status.reason}`, this.status.reason);
  }

  close(): void {
    this.connection.close();
    this.#news.emit('change');
  }
}
