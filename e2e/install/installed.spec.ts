import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../../tests/support/scope.ts';
import { eggEveryCell, matchWith, throwEgg } from '../support/eggs.ts';
import { Site } from '../support/site.ts';
import { expect, test } from '../support/test.ts';
import { CHECKOUT, CLAIMED_LINES, NodeLine } from './node-line.ts';

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'data', 'test-results'];

/** Both JavaScript and TypeScript. */
const BOT = `
import { join } from 'oscurilandia/client';
const seat = await join('LINK', { name: 'Bot' });
await seat.send({ type: 'start' });
const state = await seat.until(({ view }) => view);
if (state.game === 'eggs') console.log(state.view?.board[0]);
// @ts-expect-error A throw needs a cell.
await seat.play({ type: 'throw' });
seat.close();
`;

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
    test(`on ${node}, installed from ${name}, it serves a Clues match, backs up, and runs the terminal menu and bots`, async ({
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

      const bot = BOT.replace('LINK', `${site.loopbackUrl}/r/${await site.createRoom()}`);
      for (const file of ['bot.mjs', 'bot.mts']) writeFileSync(join(folder, file), bot);
      expect(line.run(folder, [line.node, 'bot.mjs'])).toBe('...............\n');
      line.run(folder, [join(CHECKOUT, 'node_modules/.bin/tsc'), '--noEmit', '--module', 'nodenext', 'bot.mts']);
      const starter = 'node node_modules/oscurilandia/examples/starters/bot.mjs';
      const league = line.run(folder, [bin, 'arena', '--matches', '2', '--json', starter, 'easy']);
      expect(JSON.parse(league).bots[0]).toMatchObject({ matches: 2, forfeits: 0 });

      line.run(folder, [bin, 'backup', 'rooms.sqlite', '--data-dir', site.dataDir]);
      expect(readdirSync(folder)).toContain('rooms.sqlite');
    });
  }
}
