import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { Cleanup } from '../../tests/support/scope.ts';
import { ServerProcess } from '../../tests/support/server-process.ts';
import type { Reading } from './gauge.ts';

export type SubjectKind = 'baseline' | 'oscurilandia';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** Compiled ahead, so that neither server carries a TypeScript loader. */
const compiled = at('../../node_modules/.cache/oscurilandia-bench');
await build({ entryPoints: [at('baseline.ts'), at('gauge.ts')], outdir: compiled, outExtension: { '.js': '.mjs' } });

/** A server under test, with a gauge inside it. With PROFILE set to a folder, it leaves a CPU profile there. */
export class Subject extends ServerProcess {
  readonly kind: SubjectKind;
  /** What is started in it ends with the subject. */
  readonly scope: Cleanup;
  #roomsMade = 0;

  private constructor(kind: SubjectKind, settings: Record<string, string>, flags: string[]) {
    const scope = new Cleanup();
    const profiling = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
    super(scope, {
      ...(kind === 'baseline' && { bin: join(compiled, 'baseline.mjs') }),
      nodeFlags: ['--expose-gc', '--import', pathToFileURL(join(compiled, 'gauge.mjs')).href, ...profiling, ...flags],
      env: { RATE_LIMIT: 'off', ...settings },
      ipc: true,
    });
    this.kind = kind;
    this.scope = scope;
  }

  static start(kind: SubjectKind, settings: Record<string, string> = {}, flags: string[] = []): Promise<Subject> {
    return new Subject(kind, settings, flags).start();
  }

  override async createRoom(options: object, game?: string): Promise<string> {
    return this.kind === 'baseline' ? `room${this.#roomsMade++}` : super.createRoom(options, game);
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
