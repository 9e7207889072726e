import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { Cleanup } from '../../tests/support/scope.ts';
import { ServerProcess } from '../../tests/support/server-process.ts';
import type { Reading } from './gauge.ts';
import { releasedServer } from './release.ts';

export type SubjectKind = 'baseline' | 'colyseus' | 'oscurilandia' | 'release';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** Compiled ahead, so that neither server carries a TypeScript loader. */
const compiled = at('../../node_modules/.cache/oscurilandia-bench');
await build({ entryPoints: [at('baseline.ts'), at('gauge.ts')], outdir: compiled, outExtension: { '.js': '.mjs' } });

/** Colyseus is installed beside its compiled server, the first time that it is asked for. */
async function colyseusServer(): Promise<string> {
  const folder = join(compiled, 'colyseus');
  await build({ entryPoints: [at('../colyseus/server.ts')], outdir: folder });
  copyFileSync(at('../colyseus/package.json'), join(folder, 'package.json'));
  if (!existsSync(join(folder, 'node_modules'))) {
    execFileSync('npm', ['install', '--ignore-scripts', '--loglevel=error'], { cwd: folder, stdio: 'inherit' });
  }
  return join(folder, 'server.js');
}

const PROGRAMS: Record<SubjectKind, () => Promise<string>> = {
  baseline: async () => join(compiled, 'baseline.mjs'),
  colyseus: colyseusServer,
  oscurilandia: async () => process.env.SERVER ?? at('../../dist/oscurilandia.js'),
  release: async () => releasedServer(),
};

/**
 * A server under test, with a gauge inside it. With PROFILE set to a folder, it leaves a CPU profile there.
 * SERVER names another build to measure instead.
 */
export class Subject extends ServerProcess {
  readonly kind: SubjectKind;
  /** What is started in it ends with the subject. */
  readonly scope: Cleanup;
  #roomsMade = 0;

  private constructor(kind: SubjectKind, bin: string, settings: Record<string, string>, flags: string[]) {
    const scope = new Cleanup();
    const profiling = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
    super(scope, {
      bin,
      nodeFlags: ['--expose-gc', '--import', pathToFileURL(join(compiled, 'gauge.mjs')).href, ...profiling, ...flags],
      env: { RATE_LIMIT: 'off', NODE_ENV: 'production', ...settings },
      ipc: true,
    });
    this.kind = kind;
    this.scope = scope;
  }

  static async start(kind: SubjectKind, settings: Record<string, string> = {}, flags: string[] = []): Promise<Subject> {
    return new Subject(kind, await PROGRAMS[kind](), settings, flags).start();
  }

  get hasRules(): boolean {
    return this.kind !== 'baseline' && this.kind !== 'colyseus';
  }

  override async createRoom(options: object, game?: string): Promise<string> {
    return this.hasRules ? super.createRoom(options, game) : `room${this.#roomsMade++}`;
  }

  /** Reading the heap collects garbage first, so keep it outside a stretch whose CPU is measured. */
  async read(wanted: 'cpu' | 'heap'): Promise<Reading> {
    const { child } = this.program;
    if (!child) throw new Error('The server has not started');
    child.send(wanted);
    return (await once(child, 'message'))[0] as Reading;
  }

  /** The gauge exits when its channel closes, which lets a profile be written. */
  async close(): Promise<void> {
    const { child } = this.program;
    if (child?.connected) {
      child.disconnect();
      await once(child, 'exit');
    }
    await this.scope.run();
  }
}
