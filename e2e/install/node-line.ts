import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(CHECKOUT, 'node_modules/.cache/install-check');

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
    };
  }

  run(cwd: string, [program, ...parameters]: string[], input = ''): string {
    return execFileSync(program, parameters, { cwd, env: this.#env, input, encoding: 'utf8', stdio: 'pipe' });
  }
}
