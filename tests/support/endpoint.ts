import type { CreatedRoom } from '@oscurilandia/protocol';
import { type Auth, type LineOptions, Player } from './player.ts';

type Headers = Record<string, string>;

/** A loopback port that answers as the game does: a server, or a relay or proxy in front of one. */
export class Endpoint {
  port: number;
  readonly #players: Player[] = [];

  constructor(port = 0) {
    this.port = port;
  }

  get loopbackUrl(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get url(): string {
    return this.loopbackUrl;
  }

  get(path: string, headers: Headers = {}): Promise<Response> {
    return this.fetch(path, { headers });
  }

  /** A body that is not text is sent as JSON. */
  post(path: string, body: unknown, headers: Headers = {}): Promise<Response> {
    return this.fetch(path, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) });
  }

  /** On a line of its own, since one that is kept alive would be dead after a restart. */
  fetch(path: string, request: Omit<RequestInit, 'headers'> & { headers?: Headers }): Promise<Response> {
    return fetch(this.loopbackUrl + path, {
      redirect: 'manual',
      ...request,
      headers: { connection: 'close', ...request.headers },
    });
  }

  async health(): Promise<number> {
    return (await this.get('/healthz')).status;
  }

  async createRoom(options: object = {}, game = 'eggs'): Promise<string> {
    const response = await this.post('/api/rooms', { game, options });
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as CreatedRoom).code;
  }

  /** Without waiting to be let in. */
  knock<View = unknown>(auth: Auth, options?: LineOptions): Player<View> {
    const player = new Player<View>(this.loopbackUrl, auth, options);
    this.#players.push(player);
    return player;
  }

  join<View = unknown>(auth: Auth, options?: LineOptions): Promise<Player<View>> {
    return this.knock<View>(auth, options).admitted();
  }

  /** Closes the line of each player who came in here. */
  hangUp(): void {
    for (const { socket } of this.#players.splice(0)) socket.close();
  }
}
