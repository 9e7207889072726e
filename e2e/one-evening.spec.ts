import { expect, LAPTOP, PHONE, test } from './support/test.ts';

const GAMES = ['Classic', 'Simplewars', 'Alpaca Emblem', 'Karel'];

test('a laptop in English and a phone in Spanish play all four games on one link', async ({ site, visit }) => {
  test.slow();
  const link = `${site.url}r/${await site.createRoom()}`;
  const ana = await (await visit(LAPTOP)).enter(link, 'Ana');
  const beto = await (await visit({ ...PHONE, locale: 'es' })).enter(link, 'Beto');
  const photograph = async (name: string) => {
    await ana.photograph(`evening-${name}-laptop`);
    await beto.photograph(`evening-${name}-phone`);
  };

  for (const [played, game] of GAMES.entries()) {
    await ana.pickMatch(game);
    await expect(beto.page.getByRole('heading', { name: 'Cómo se juega' })).toBeVisible();
    await photograph(`${played}-lobby`);
    await ana.press('Start');
    for (const visitor of [ana, beto]) {
      await expect(visitor.page.getByRole('grid').first()).toBeInViewport({ ratio: 0.99 });
      await expect(visitor.leaderboard.first()).toBeInViewport();
      await visitor.expectNoScrolling();
    }
    await photograph(`${played}-match`);
    await ana.press('Menu');
    await ana.press('End the match');
    await ana.press('End the match');
    await expect(beto.page.getByRole('heading', { name: 'Partida nula' })).toBeVisible();
    await photograph(`${played}-results`);
    if (game !== 'Karel') await ana.press('Change game or settings');
  }

  await beto.press('Partidas de la noche');
  await expect(beto.page.locator('.past-matches strong')).toHaveText([
    '4. Karel',
    '3. Alpaca Emblem',
    '2. Simplewars',
    '1. Guerra de huevos: Clásico',
  ]);
  await ana.press('Next stage');
  await expect(ana.page.getByRole('heading', { name: /^2\. / })).toBeVisible();
  expect([ana.page.url(), beto.page.url()]).toEqual([link, link]);
});
