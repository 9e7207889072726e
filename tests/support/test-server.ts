import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { catalog } from '@oscurilandia/core/catalog';
import { pino } from 'pino';
import { type RunningServer, type Surroundings, startServer } from '../../apps/server/src/server.ts';
import { readSettings, type TypedSettings } from '../../apps/server/src/settings.ts';
import { Endpoint } from './endpoint.ts';

/** With these, eggs land as fast as a test can throw them. */
export const INSTANT = { reloadMs: 0, flightMs: 0 };

/** The real server in this process, on a free loopback port, with a folder of its own. */
export class TestServer extends Endpoint {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  readonly logLines: string[] = [];
  readonly #webRoot = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  readonly #settings: TypedSettings;
  readonly #surroundings: Surroundings;
  #running: RunningServer | undefined;

  constructor(surroundings: Pick<Surroundings, 'clock'> & Partial<Surroundings>, settings: TypedSettings = {}) {
    super();
    // The page as it is before the build, and alone, since the server looks through its whole folder at each start.
    copyFileSync(new URL('../../apps/web/index.html', import.meta.url), join(this.#webRoot, 'index.html'));
    this.#settings = { host: '127.0.0.1', dataDir: this.dataDir, ...settings };
    this.#surroundings = {
      catalog,
      logger: pino({ level: 'trace' }, { write: (line) => this.logLines.push(line) }),
      webRoot: this.#webRoot,
      ...surroundings,
    };
  }

  get running(): RunningServer {
    if (!this.#running) throw new Error('The server is stopped');
    return this.#running;
  }

  /** After a stop, it comes back on the same port and data. */
  async start(): Promise<this> {
    this.#running = await startServer(readSettings({ ...this.#settings, port: `${this.port}` }), this.#surroundings);
    this.port = this.#running.port;
    return this;
  }

  async stop(): Promise<void> {
    await this.#running?.close();
    this.#running = undefined;
  }

  async dispose(): Promise<void> {
    this.hangUp();
    await this.stop();
    for (const folder of [this.dataDir, this.#webRoot]) rmSync(folder, { recursive: true });
  }
}
