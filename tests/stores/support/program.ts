import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'vitest';

/** Concurrent tests must clean up through their own context. */
export type Scope = Pick<TestContext, 'onTestFinished'>;

export function temporaryFolder(scope: Scope): string {
  const folder = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  scope.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A child process that can be stopped and started again, and that ends with its test. */
export class Program {
  /** Both streams, over all its runs. */
  output = '';
  readonly #command: string[];
  readonly #readyLine: RegExp;
  #child: ChildProcess | undefined;

  constructor(scope: Scope, command: string[], readyLine: RegExp) {
    this.#command = command;
    this.#readyLine = readyLine;
    scope.onTestFinished(async () => void (await this.stop('SIGKILL')));
  }

  /** Rejects with its output if it ends instead. */
  start(): Promise<this> {
    const [file, ...parameters] = this.#command;
    const child = spawn(file, parameters, { env: { PATH: process.env.PATH, LC_ALL: 'C' } });
    const earlier = this.output.length;
    this.#child = child;
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          this.output += text;
          if (this.#readyLine.test(this.output.slice(earlier))) resolve(this);
        });
      }
      child.on('error', reject).on('close', () => reject(new Error(this.output.slice(earlier))));
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** Resolves to the exit code, which is null if the signal ended it. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    const child = this.#child;
    if (!child) return null;
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }
}
