import type { SimplewarsView } from '@oscurilandia/core/games/simplewars';
import { moveRange, type TacticsView } from '@oscurilandia/core/games/tactics';
import { expect, LIVELY_PHONE, test } from './support/test.ts';

test('every game has a replay at a link that never gives the room code', async ({ site, visit }) => {
  const code = await site.createRoom({ liveBoards: true }, 'karel');
  const ana = await site.join({ room: code, name: 'Ana' });
  const beto = await site.join({ room: code, name: 'Beto' });
  const start = async <View>(game: string) => {
    await ana.send('configure', { game });
    await ana.send('start');
    const { deal, view } = await ana.sync();
    const mover = (view as { turn?: string }).turn === beto.id ? beto : ana;
    return { deal, mover, view: view as View };
  };

  const race = await start('karel');
  await ana.play('run', { deal: race.deal, source: 'move(4); pickRock()' });
  await ana.send('end');
  const duel = await start<SimplewarsView>('simplewars');
  await duel.mover.play('move', { deal: duel.deal, ...duel.view.moves[0] });
  await ana.send('end');
  const { deal, mover, view } = await start<TacticsView>('tactics');
  const unit = view.units.find(({ owner, kind }) => owner === mover.id && kind === 'alpaca');
  const to = moveRange(view, unit).at(-1);
  await mover.play('move', { deal, unit: unit.id, to });
  await ana.send('end');

  const viewer = await visit(LIVELY_PHONE);
  const { page } = viewer;
  const heard: Promise<string>[] = [];
  page.on('response', (response) => response.url().includes('/api/') && heard.push(response.text().catch(() => '')));
  const open = (match: number) => page.goto(`${site.url}w/${ana.state.watchKey}/replay/${match}`);

  await open(1);
  const board = page.locator('.karel-live li').first();
  await viewer.press('Step forward');
  await expect(board).toContainText('row 1, column 1');
  await viewer.press('Play');
  await expect(board).toHaveAttribute('data-won');
  await viewer.press('Step back');
  await expect(board).not.toHaveAttribute('data-won');
  await viewer.expectAccessible();
  await viewer.photograph('replay-karel-phone');

  await open(2);
  await page.getByRole('slider').fill('1');
  await expect(page.locator('.replay-caption')).toContainText('moved from');
  await viewer.photograph('replay-simplewars-phone');

  await open(3);
  await expect(viewer.cell(to.row, to.column)).toHaveAccessibleName(/empty/);
  await viewer.press('Play');
  await expect(viewer.cell(to.row, to.column)).toHaveAccessibleName(/Alpaca/);
  await viewer.photograph('replay-tactics-phone');
  expect([page.url(), await page.content(), ...(await Promise.all(heard))].join()).not.toContain(code);

  await open(4);
  await expect(page.getByRole('alert')).toHaveText('This room has no such match.');
  await page.route('**/replays/1', (route) => route.continue({ url: route.request().url().replace(/1$/, '2') }));
  await open(1);
  await expect(page.getByRole('alert')).toHaveText('No replay of this was kept.');
});
