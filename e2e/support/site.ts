import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Auth, Player } from '../../tests/support/player.ts';

const BIN = fileURLToPath(new URL('../../dist/oscurilandia.js', import.meta.url));

/** The built server as a process of its own, on a free loopback port. */
export class Site {
  readonly #dataDir = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  readonly #players: Player[] = [];
  readonly #bin: string;
  #process: ChildProcess | undefined;
  port = 0;

  constructor(bin = BIN) {
    this.#bin = bin;
  }

  /** Not localhost, so that a browser treats it as plain http on a LAN. */
  get url(): string {
    return `http://game.test:${this.port}/`;
  }

  get loopbackUrl(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After a kill, it comes back on the same port and data. */
  async start(): Promise<this> {
    const env = { HOST: '127.0.0.1', PORT: `${this.port}`, DATA_DIR: this.#dataDir, LOG_LEVEL: 'error' };
    const child = spawn(process.execPath, [this.#bin], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = child;
    for await (const line of createInterface(child.stdout)) {
      const port = /Local: .*:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      this.port = Number(port);
      return this;
    }
    throw new Error('The server did not start. Has it been built?');
  }

  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async dispose(): Promise<void> {
    for (const { socket } of this.#players) socket.close();
    await this.kill();
    rmSync(this.#dataDir, { recursive: true });
  }

  async createRoom(options: object = {}, game = 'eggs'): Promise<string> {
    const body = JSON.stringify({ game, options });
    const response = await fetch(`${this.loopbackUrl}/api/rooms`, { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).code;
  }

  /** A player without a browser. */
  join<View = unknown>(auth: Auth): Promise<Player<View>> {
    const player = new Player<View>(this.loopbackUrl, auth);
    this.#players.push(player);
    return player.admitted();
  }
}
