import { fileURLToPath } from 'node:url';
import { Endpoint } from './endpoint.ts';
import { freePort, Program } from './program.ts';
import { type Scope, temporaryFolder } from './scope.ts';

export const BUILT_SERVER = fileURLToPath(new URL('../../dist/oscurilandia.js', import.meta.url));

export interface ServerLaunch {
  /** The server's settings, as variables. */
  env?: Record<string, string>;
  bin?: string;
  node?: string;
  nodeFlags?: string[];
  flags?: string[];
  ipc?: boolean;
}

/**
 * The built server as a process of its own, for browsers, signals and benchmarks. Started again, it has the same port
 * and data. For a server whose clock the test moves, see `serving`.
 */
export class ServerProcess extends Endpoint {
  readonly dataDir: string;
  /** Read at each start. */
  readonly env: Record<string, string>;
  readonly program: Program;

  constructor(scope: Scope, launch: ServerLaunch = {}) {
    super();
    const { env, bin = BUILT_SERVER, node = process.execPath, nodeFlags = [], flags = [], ipc = false } = launch;
    this.dataDir = temporaryFolder(scope);
    this.env = { HOST: '127.0.0.1', DATA_DIR: this.dataDir, ...env };
    const command = [node, ...nodeFlags, bin, ...flags];
    this.program = new Program(scope, { command, env: this.env, ready: /Local: /, ipc });
    scope.onTestFinished(() => this.hangUp());
  }

  get output(): string {
    return this.program.output;
  }

  async start(): Promise<this> {
    this.port ||= await freePort();
    this.env.PORT = `${this.port}`;
    await this.program.start();
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.program.signal(signal);
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    return this.program.stop(signal);
  }
}
