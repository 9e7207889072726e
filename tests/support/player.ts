import { randomUUID } from 'node:crypto';
import type { State, Update } from '@oscurilandia/protocol';
import { io, type Socket } from 'socket.io-client';

export interface Auth {
  room: string;
  token?: string;
  name?: string;
  watch?: boolean;
}

export type Reply = { ok: boolean; error?: string; detail?: Record<string, unknown> } & Record<string, unknown>;

/** An outside client, on plain socket.io-client. It keeps all that it is sent. */
export class Player<View = unknown> {
  readonly socket: Socket;
  readonly auth: Auth;
  readonly states: State<View>[] = [];
  readonly updates: Update[] = [];

  constructor(url: string, auth: Auth, options: Parameters<typeof io>[1] = {}) {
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
  }

  /** Rejects with an error whose message is the refusal's code. */
  admitted(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.socket.once('state', () => resolve(this));
      this.socket.once('connect_error', (error: Error & { data?: { code: string } }) => {
        reject(new Error(error.data?.code ?? error.message));
      });
    });
  }

  /** The last whole state that the server pushed. */
  get state(): State<View> {
    return this.states.at(-1) as State<View>;
  }

  /** Also a barrier: when it resolves, the server has read all that this player sent before. */
  sync(): Promise<State<View>> {
    return this.socket.emitWithAck('sync');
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
