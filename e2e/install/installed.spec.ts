import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { eggEveryCell, matchWith, throwEgg } from '../support/eggs.ts';
import { Site } from '../support/site.ts';
import { expect, test } from '../support/test.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'data', 'test-results'];

let scratch: string;

function run(cwd: string, program: string, ...parameters: string[]): string {
  const env = { ...process.env, npm_config_better_sqlite3_local_prebuilds: scratch };
  return execFileSync(program, parameters, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** Where it can download no binary, SQLite compiles for minutes on each install. This offers it the checkout's. */
function offerCompiledSqlite(): void {
  const require = createRequire(import.meta.url);
  const { version } = require('better-sqlite3/package.json');
  const archive = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  const library = dirname(require.resolve('better-sqlite3/package.json'));
  run(library, 'tar', '-czf', join(scratch, archive), 'build/Release/better_sqlite3.node');
}

const sources = {
  'the packed tarball'(): string {
    run(CHECKOUT, 'npm', 'pack', '--pack-destination', scratch);
    return join(scratch, readdirSync(scratch).find((file) => file.endsWith('.tgz')) ?? '');
  },
  git(): string {
    const repository = join(scratch, 'repository');
    cpSync(CHECKOUT, repository, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
    run(repository, 'git', 'init');
    run(repository, 'git', 'add', '--all');
    run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Test');
    return `git+${pathToFileURL(repository)}`;
  },
};

test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  offerCompiledSqlite();
});
test.afterEach(() => rmSync(scratch, { recursive: true }));

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name} in an empty folder, it serves a match and runs the terminal menu`, async ({
    scope,
    visit,
  }) => {
    const folder = join(scratch, 'empty');
    mkdirSync(folder);
    run(folder, 'npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', source());
    const bin = join(folder, 'node_modules/.bin/oscurilandia');

    const menu = execFileSync(bin, ['console'], { cwd: folder, input: '1\n0\n0\n2\n5\n', encoding: 'utf8' });
    expect(menu).toMatch(/^ +0 +H /m);

    const site = await new Site(scope, { bin }).start();
    const ana = await visit();
    const { host } = await matchWith(site, ana);
    await throwEgg(ana, 7, 7);
    await eggEveryCell(host);
    await expect(ana.page.getByRole('heading', { name: /Host.* wins!/ })).toBeVisible();
  });
}
