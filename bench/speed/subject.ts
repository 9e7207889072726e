import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { CreatedRoom } from '@oscurilandia/protocol';
import { build } from 'esbuild';
import type { Reading } from './gauge.ts';

export type SubjectKind = 'baseline' | 'oscurilandia';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** Compiled ahead, so that neither server carries a TypeScript loader. */
const compiled = at('../../node_modules/.cache/oscurilandia-bench');
await build({ entryPoints: [at('baseline.ts'), at('gauge.ts')], outdir: compiled, outExtension: { '.js': '.mjs' } });

/** A server under test, in a process of its own on loopback. */
export class Subject {
  readonly kind: SubjectKind;
  readonly port: number;
  readonly #process: ChildProcess;
  readonly #dataDir: string;
  #roomsMade = 0;

  private constructor(kind: SubjectKind, port: number, child: ChildProcess, dataDir: string) {
    this.kind = kind;
    this.port = port;
    this.#process = child;
    this.#dataDir = dataDir;
  }

  /** With PROFILE set to a folder, the server leaves a CPU profile there. */
  static async start(kind: SubjectKind, settings: Record<string, string> = {}): Promise<Subject> {
    const dataDir = await mkdtemp(join(tmpdir(), 'oscurilandia-bench-'));
    const profiling = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
    const child = fork(kind === 'baseline' ? join(compiled, 'baseline.mjs') : at('../../dist/oscurilandia.js'), {
      execArgv: ['--expose-gc', '--import', pathToFileURL(join(compiled, 'gauge.mjs')).href, ...profiling],
      env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir, RATE_LIMIT: 'off', ...settings },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    for await (const line of createInterface(child.stdout ?? process.stdin)) {
      const port = /Local: .*:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      setImmediate(() => child.stdout?.resume());
      return new Subject(kind, Number(port), child, dataDir);
    }
    throw new Error(`The ${kind} server did not start`);
  }

  async createRoom(options: object): Promise<string> {
    if (this.kind === 'baseline') return `room${this.#roomsMade++}`;
    const body = JSON.stringify({ options });
    const response = await fetch(`http://127.0.0.1:${this.port}/api/rooms`, { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as CreatedRoom).code;
  }

  /** Reading the heap collects garbage first, so keep it outside a stretch whose CPU is measured. */
  async read(wanted: 'cpu' | 'heap'): Promise<Reading> {
    this.#process.send(wanted);
    const [reading] = await once(this.#process, 'message');
    return reading as Reading;
  }

  async stop(): Promise<void> {
    this.#process.disconnect();
    await once(this.#process, 'exit');
    await rm(this.#dataDir, { recursive: true });
  }
}
