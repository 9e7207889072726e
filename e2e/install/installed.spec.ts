import { cpSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../../tests/support/scope.ts';
import { eggEveryCell, matchWith, throwEgg } from '../support/eggs.ts';
import { Site } from '../support/site.ts';
import { expect, test } from '../support/test.ts';
import { CHECKOUT, CLAIMED_LINES, NodeLine } from './node-line.ts';

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'data', 'test-results'];

const sources = {
  'the packed tarball'(line: NodeLine, scratch: string): string {
    line.run(CHECKOUT, ['npm', 'pack', '--pack-destination', scratch]);
    return join(scratch, readdirSync(scratch)[0]);
  },
  git(line: NodeLine, scratch: string): string {
    cpSync(CHECKOUT, scratch, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
    line.run(scratch, ['git', 'init']);
    line.run(scratch, ['git', 'add', '--all']);
    line.run(scratch, ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Test']);
    return `git+${pathToFileURL(scratch)}`;
  },
};

for (const major of [undefined, ...CLAIMED_LINES]) {
  for (const [name, source] of Object.entries(sources)) {
    const node = major ? `conda-forge's Node ${major}` : 'this Node';
    test(`on ${node}, installed from ${name}, it serves a Clues match, backs up and runs the terminal menu`, async ({
      scope,
      visit,
    }) => {
      const line = new NodeLine(major);
      const folder = temporaryFolder(scope);
      const install = ['npm', 'install', '--prefix', folder, '--no-audit', '--no-fund'];
      line.run(folder, [...install, source(line, temporaryFolder(scope))]);
      const bin = join(folder, 'node_modules/.bin/oscurilandia');

      expect(line.run(folder, [bin, 'console'], '1\n0\n0\n2\n5\n')).toMatch(/^ +0 +H /m);

      const site = await new Site(scope, { bin, node: line.node }).start();
      const ana = await visit();
      const { host } = await matchWith(site, ana, { mode: 'clues' });
      await throwEgg(ana, 7, 7);
      await eggEveryCell(host);
      await expect(ana.page.getByRole('heading', { name: /Host.* wins!/ })).toBeVisible();

      line.run(folder, [bin, 'backup', 'rooms.sqlite', '--data-dir', site.dataDir]);
      expect(readdirSync(folder)).toContain('rooms.sqlite');
    });
  }
}
