import { randomUUID } from 'node:crypto';
import type { State, Update } from '@oscurilandia/protocol';
import { io, type Socket } from 'socket.io-client';

export interface Auth {
  room: string;
  token?: string;
  name?: string;
  realName?: string;
  claim?: string;
  watch?: boolean;
}

export type Reply = { ok: boolean; error?: string; detail?: Record<string, unknown> } & Record<string, unknown>;
export type LineOptions = NonNullable<Parameters<typeof io>[1]>;

/** An outside client, on plain socket.io-client. It keeps all that it is sent. */
export class Player<View = unknown> {
  readonly socket: Socket;
  readonly auth: Auth;
  readonly states: State<View>[] = [];
  readonly updates: Update[] = [];
  /** Every event but `probe`, in order. */
  readonly heard: [event: string, payload: unknown][] = [];

  constructor(url: string, auth: Auth, options: LineOptions = {}) {
    this.auth = { token: randomUUID(), name: 'Ana', ...auth };
    this.socket = io(url, {
      auth: this.auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.socket.on('probe', (ack) => ack());
    this.socket.on('state', (state) => this.states.push(state));
    this.socket.on('update', (update) => this.updates.push(update));
    this.socket.onAny((event, payload) => event !== 'probe' && this.heard.push([event, payload]));
  }

  /** Rejects with an error whose message is the refusal's code. */
  admitted(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.socket.once('state', () => resolve(this));
      this.socket.once('connect_error', (error: Error & { data?: { code: string } }) => {
        this.socket.close();
        reject(new Error(error.data?.code ?? error.message));
      });
    });
  }

  /** The last whole state that the server pushed. */
  get state(): State<View> {
    return this.states.at(-1) as State<View>;
  }

  get id(): string | null {
    return this.state.you;
  }

  next(event: string): Promise<unknown> {
    return new Promise((resolve) => this.socket.once(event, resolve));
  }

  /** Also a barrier: when it resolves, the server has read all that this player sent before. */
  sync(): Promise<State<View>> {
    return this.socket.emitWithAck('sync');
  }

  /** The first state that passes the check, looking again at each update. */
  async until(check: (state: State<View>) => unknown): Promise<State<View>> {
    for (;;) {
      const news = Promise.race([this.next('update'), this.next('state')]);
      const state = await this.sync();
      if (check(state)) return state;
      await news;
    }
  }

  send(type: string, fields: object = {}): Promise<Reply> {
    return this.socket.emitWithAck('command', { id: randomUUID(), type, ...fields });
  }

  play(type: string, fields: object = {}): Promise<Reply> {
    return this.send(type, { deal: this.state.deal, ...fields });
  }

  throwAt(row: number, column: number, fields: object = {}): Promise<Reply> {
    return this.play('throw', { row, column, ...fields });
  }
}
