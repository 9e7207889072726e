import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(CHECKOUT, 'node_modules/.cache/install-check');
const BINARY = 'build/Release/better_sqlite3.node';

/** The major versions that `engines` claims. */
export const CLAIMED_LINES = [...manifest.engines.node.matchAll(/\^(\d+)/g)].map(([, major]) => major);

/** A Node to install with: this one, or conda-forge's build of a major version. */
export class NodeLine {
  readonly node: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(major?: string) {
    const prefix = join(CACHE, `node-${major}`);
    mkdirSync(CACHE, { recursive: true });
    this.node = major ? join(prefix, 'bin/node') : process.execPath;
    if (!existsSync(this.node)) {
      execFileSync('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', `nodejs=${major}`]);
    }
    this.#env = {
      ...process.env,
      PATH: dirname(this.node) + delimiter + process.env.PATH,
      npm_config_better_sqlite3_local_prebuilds: CACHE,
      ...(major && { npm_config_nodedir: prefix }),
    };
    if (!major) this.keepSqliteOf(CHECKOUT);
  }

  run(cwd: string, [program, ...parameters]: string[], input = ''): string {
    return execFileSync(program, parameters, { cwd, env: this.#env, input, encoding: 'utf8', stdio: 'pipe' });
  }

  /** Where it can download no binary, SQLite compiles for minutes. Later installs are offered this folder's. */
  keepSqliteOf(folder: string): void {
    const library = join(folder, 'node_modules/better-sqlite3');
    const { version } = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8'));
    const abi = this.run(folder, ['node', '--print', 'process.versions.modules']).trim();
    const archive = `better-sqlite3-v${version}-node-v${abi}-${process.platform}-${process.arch}.tar.gz`;
    this.run(library, ['tar', '-czf', join(CACHE, archive), BINARY]);
  }
}
