import type { EggsView } from '@oscurilandia/core/games/eggs';
import { boardShownTo, eggEveryCell, scoresShownTo, throwEgg } from './support/eggs.ts';
import { expect, LAPTOP, LIVELY_PHONE, test } from './support/test.ts';

test('four friends play a match at once, see the podium and start a rematch on the same link', async ({
  site,
  visit,
}) => {
  test.slow();
  const ana = await visit(LAPTOP);
  await ana.page.goto(site.url);
  await ana.photograph('home-laptop');
  await ana.friendsDoor.click();
  await expect(ana.page.getByLabel('Your name')).not.toHaveValue('');
  await ana.page.getByLabel('Your name').fill('Ana');
  await ana.press('Create a room');
  const link = await ana.page.locator('.invite-link').innerText();

  const beto = await (await visit(LIVELY_PHONE)).enter(link, 'Beto');
  const carla = await (await visit({ ...LAPTOP, locale: 'es-CL' })).enter(link, 'Carla');
  const dani = await (await visit(LAPTOP)).enter(link, 'Dani');
  const everyone = [ana, beto, carla, dani];
  await expect(carla.page.getByRole('heading', { name: 'Cómo se juega' })).toBeVisible();
  await expect(ana.page.locator('.roster .name')).toHaveText(['Ana', 'Beto', 'Carla', 'Dani']);
  await ana.pickMatch('Classic');
  await ana.adjust({ Rounds: '1', Clock: 'None', 'Reload after a miss': 'None' });
  await ana.photograph('lobby-laptop');
  await beto.photograph('lobby-guest-phone', { fullPage: true });
  await ana.press('Start');

  const referee = await site.join<EggsView>({ room: link, watch: true });
  await Promise.all(everyone.map((visitor, row) => throwEgg(visitor, row, 0)));
  await expect(dani.cell(1, 0)).toHaveAccessibleName(/Beto|disabled/);
  for (const visitor of [ana, beto]) {
    await visitor.expectNoScrolling();
    await expect(visitor.page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await expect(visitor.leaderboard.nth(3)).toBeInViewport({ ratio: 1 });
  }

  await Promise.all(
    everyone.map(async (visitor, row) => {
      for (const column of [1, 2, 3]) await throwEgg(visitor, row, column);
    }),
  );
  const { view, players } = await referee.sync();
  for (const visitor of everyone) {
    await expect.poll(() => boardShownTo(visitor)).toEqual(view?.board);
    await expect
      .poll(() => scoresShownTo(visitor))
      .toEqual(Object.fromEntries(players.map(({ name, score }) => [name, score])));
  }
  await eggEveryCell(await site.join({ room: link, token: await beto.token() }));

  // The last look at the board and the podium's suspense come first.
  for (const visitor of everyone)
    await visitor.page.locator('.podium [data-rank="1"] li').first().waitFor({ timeout: 45_000 });
  await ana.press('Table');
  await expect(ana.page.locator('.score-table')).toBeVisible();
  const points = await ana.page.locator('.score-table tbody td:first-of-type').allInnerTexts();
  expect(points.reduce((sum, score) => sum + Number(score), 0)).toBe(122);
  await expect(ana.page.getByRole('columnheader')).toHaveText([
    'Player',
    'Points',
    'Hits',
    'Accuracy',
    'Finished',
    'Tonight',
  ]);
  await ana.photograph('results-laptop');
  await beto.photograph('results-phone');

  await ana.press('Rematch');
  await throwEgg(beto, 7, 7);
  await expect.poll(async () => (await boardShownTo(carla)).join('').replaceAll('.', '')).toBe('H');
  expect(beto.page.url()).toBe(link);
});
