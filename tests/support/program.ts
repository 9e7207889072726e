import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Scope } from './scope.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PATIENCE_MS = 30_000;

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export function requireProgram(scope: Scope, name: string, path: string | undefined): string {
  if (path) return path;
  if (process.env.CI || !scope.skip) throw new Error(`${name} is not installed.`);
  return scope.skip(`${name} is not installed`);
}

export interface Launch {
  command: string[];
  /** What it prints once it can be used, if it says. */
  ready?: RegExp;
  env?: NodeJS.ProcessEnv;
  /** Opens Node's message channel to it. */
  ipc?: boolean;
}

/** A child process that can be stopped and started again, and that ends with its scope. */
export class Program {
  /** Both streams, over all its runs. */
  output = '';
  child: ChildProcess | undefined;
  readonly #launch: Launch;

  constructor(scope: Scope, launch: Launch) {
    this.#launch = launch;
    scope.onTestFinished(async () => void (await this.stop('SIGKILL')));
  }

  /** Rejects with its output if it ends instead. */
  start(): Promise<this> {
    const { command, ready, env, ipc } = this.#launch;
    const [file = '', ...parameters] = command;
    const child = spawn(file, parameters, {
      env: { PATH: process.env.PATH, LC_ALL: 'C', ...env },
      stdio: ['ignore', 'pipe', 'pipe', ipc ? 'ipc' : 'ignore'],
    });
    const earlier = this.output.length;
    this.child = child;
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.setEncoding('utf8').on('data', (text) => {
          this.output += text;
          if (ready?.test(this.output.slice(earlier))) resolve(this);
        });
      }
      if (!ready) child.on('spawn', () => resolve(this));
      child.on('error', reject).on('close', () => reject(new Error(this.output.slice(earlier))));
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  /** Resolves to the exit code, which is null if the signal ended it. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    const { child } = this;
    if (!child) return null;
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }
}

/** Starts one of the repository's TypeScript programs, with no environment but the one given. */
export function startProgram(file: string, args: string[], env: Record<string, string> = {}): ChildProcess {
  return spawn(process.execPath, ['--import', 'tsx', file, ...args], { cwd: ROOT, env, timeout: PATIENCE_MS });
}

export async function endOf(child: ChildProcess): Promise<{ status: number | null; stdout: string; stderr: string }> {
  const read = (stream: ChildProcess['stdout']): Promise<string> | string => (stream ? text(stream) : '');
  const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), read(child.stdout), read(child.stderr)]);
  return { status, stdout, stderr };
}
