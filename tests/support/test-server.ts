import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { catalog } from '@oscurilandia/core/catalog';
import type { CreatedRoom } from '@oscurilandia/protocol';
import { pino } from 'pino';
import { type RunningServer, type Surroundings, startServer } from '../../apps/server/src/server.ts';
import { readSettings, type TypedSettings } from '../../apps/server/src/settings.ts';
import { type Auth, type LineOptions, Player } from './player.ts';

/** With these, eggs land as fast as a test can throw them. */
export const INSTANT = { reloadMs: 0, flightMs: 0 };

/** The real server in this process, on a free loopback port, with a folder of its own. */
export class TestServer {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  readonly logLines: string[] = [];
  readonly #settings: TypedSettings;
  readonly #surroundings: Surroundings;
  readonly #players: Player[] = [];
  #running: RunningServer | undefined;
  #port = 0;

  constructor(surroundings: Pick<Surroundings, 'clock'> & Partial<Surroundings>, settings: TypedSettings = {}) {
    this.#settings = { host: '127.0.0.1', dataDir: this.dataDir, ...settings };
    this.#surroundings = {
      catalog,
      logger: pino({ level: 'trace' }, { write: (line) => this.logLines.push(line) }),
      // The page as it is before the build, which the server treats alike.
      webRoot: fileURLToPath(new URL('../../apps/web', import.meta.url)),
      ...surroundings,
    };
  }

  get url(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  get running(): RunningServer {
    if (!this.#running) throw new Error('The server is stopped');
    return this.#running;
  }

  /** After a stop, it comes back on the same port and data. */
  async start(): Promise<this> {
    this.#running = await startServer(readSettings({ ...this.#settings, port: `${this.#port}` }), this.#surroundings);
    this.#port = this.#running.port;
    return this;
  }

  async stop(): Promise<void> {
    await this.#running?.close();
    this.#running = undefined;
  }

  async dispose(): Promise<void> {
    for (const { socket } of this.#players) socket.close();
    await this.stop();
    rmSync(this.dataDir, { recursive: true });
  }

  get(path: string, headers: Record<string, string> = {}): Promise<Response> {
    return this.fetch(path, { headers });
  }

  /** A body that is not text is sent as JSON. */
  post(path: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
    return this.fetch(path, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) });
  }

  /** On a line of its own, since one that is kept alive would be dead after a restart. */
  fetch(path: string, request: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> }): Promise<Response> {
    return fetch(this.url + path, {
      redirect: 'manual',
      ...request,
      headers: { connection: 'close', ...request.headers },
    });
  }

  async createRoom(options: object = {}, game = 'eggs'): Promise<string> {
    const response = await this.post('/api/rooms', { game, options });
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as CreatedRoom).code;
  }

  /** Without waiting to be let in. */
  knock<View = unknown>(auth: Auth, options?: LineOptions): Player<View> {
    const player = new Player<View>(this.url, auth, options);
    this.#players.push(player);
    return player;
  }

  join<View = unknown>(auth: Auth, options?: LineOptions): Promise<Player<View>> {
    return this.knock<View>(auth, options).admitted();
  }
}
