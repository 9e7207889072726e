import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Scope, temporaryFolder } from '../../tests/support/scope.ts';
import { Site } from './site.ts';

/** What a page of the next release has. */
export const NEXT_RELEASE = 'script[src$="next.js"]';

/** Serves a copy of the build. */
export class UpgradableSite extends Site {
  readonly #web: string;

  constructor(scope: Scope) {
    const folder = temporaryFolder(scope);
    cpSync('dist', join(folder, 'dist'), { recursive: true });
    cpSync('package.json', join(folder, 'package.json'));
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    super(scope, { bin: join(folder, 'dist/oscurilandia.js') });
    this.#web = join(folder, 'dist/web');
  }

  /** Gives the first script a new name. The page's other files still ask for it by the old one. */
  upgrade(): void {
    const change = (file: string, edit: (text: string) => string): void =>
      writeFileSync(join(this.#web, file), edit(readFileSync(join(this.#web, file), 'utf8')));
    const [script] = /assets\/index-[\w-]+\.js/.exec(readFileSync(join(this.#web, 'index.html'), 'utf8')) ?? [''];
    writeFileSync(join(this.#web, 'assets/next.js'), `import '../${script}';`);
    change('index.html', (page) => page.replace(script, 'assets/next.js'));
    rmSync(join(this.#web, 'service-worker.js.gz'));
    change('service-worker.js', (worker) => worker.replace(/(revision:.)assets/, '$1next'));
  }
}
