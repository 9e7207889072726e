import type { EggsView } from '@oscurilandia/core/games/eggs';
import { boardShownTo, eggEveryCell, matchWith, scoresShownTo, throwEgg, untilEggsMayFly } from './support/eggs.ts';
import { lanUrl } from './support/site.ts';
import { expect, PHONE, test } from './support/test.ts';
import { Visitor } from './support/visitor.ts';

test('a reload in the lobby, mid-round and at the results keeps the seat and the score', async ({ site, visit }) => {
  const code = await site.createRoom({ rounds: 1, reloadMs: 0, flightMs: 0 });
  const ana = await (await visit()).enter(`${site.url}r/${code}`, 'Ana');
  await ana.page.reload();
  await expect(ana.page.locator('.roster .name')).toHaveText(['Ana']);
  await ana.press('Start');

  const anaElsewhere = await site.join<EggsView>({ room: code, token: await ana.token() });
  await eggEveryCell(anaElsewhere, 7);
  const { players } = await anaElsewhere.sync();
  await ana.page.reload();
  await expect(ana.page.locator('.own-score')).toHaveText(`Your score ${players[0]?.score}`);
  await throwEgg(ana, 14, 14);

  await eggEveryCell(anaElsewhere);
  await ana.page.reload();
  await expect(ana.page.locator('.podium')).toContainText('Points: 122');
  expect((await anaElsewhere.sync()).players).toHaveLength(1);
});

test('a phone that wakes with a dead socket catches up without waiting for a heartbeat', async ({
  site,
  line,
  visit,
}) => {
  const ana = await visit(PHONE);
  const { host } = await matchWith(site, ana, {}, lanUrl(line));
  line.fail({ does: 'swallow' });
  line.mend();
  await eggEveryCell(host, 3);
  const { view } = await host.sync();
  expect(await boardShownTo(ana)).not.toEqual(view?.board);

  await ana.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  // The heartbeat would take 30 s to notice, which is twice what this waits.
  await expect.poll(() => boardShownTo(ana)).toEqual(view?.board);
  await throwEgg(ana, 9, 9);
});

test('an egg tapped while offline is never sent late, nor onto the next board', async ({ site, line, visit }) => {
  const ana = await visit(PHONE);
  const { host } = await matchWith(site, ana, { rounds: 2 }, lanUrl(line));
  await throwEgg(ana, 0, 0);
  line.fail({ does: 'refuse' });
  await expect(ana.connection).toHaveText('Reconnecting…');
  await ana.tap(5, 5);
  await expect(ana.toast).toHaveText('Not sent: you are offline.');
  await ana.photograph('offline-phone');

  await eggEveryCell(host);
  await host.send('next');
  await untilEggsMayFly(host);
  await ana.tap(6, 6);
  line.mend();
  await expect(ana.page.getByRole('heading', { name: 'Round 2 of 2' })).toBeVisible();
  await throwEgg(ana, 7, 7);
  expect((await host.sync()).view?.splats.map(([, row, column]) => [row, column])).toEqual([[7, 7]]);
});

test('a throw whose answer was lost counts once', async ({ site, line, visit }) => {
  const ana = await visit();
  const { host } = await matchWith(site, ana, {}, lanUrl(line));
  await throwEgg(ana, 0, 0);
  const thrown = async () => (await host.sync()).view?.tallies[host.state.players[1]?.id ?? '']?.thrown;
  line.fail({ does: 'swallow', toward: 'client' });
  await ana.tap(5, 5);
  await expect.poll(thrown).toBe(2);
  line.cut();
  line.mend();
  await throwEgg(ana, 6, 6);
  expect(await thrown()).toBe(3);
});

test('a second tab shares the seat and its reload, and closing it leaves the player online', async ({
  site,
  visit,
}) => {
  const ana = await visit();
  const { host } = await matchWith(site, ana, { reloadMs: 60_000 });
  const secondTab = new Visitor(await ana.page.context().newPage(), false);
  await secondTab.page.goto(ana.page.url());
  await expect(secondTab.leaderboard).toHaveCount(2);

  for (let cell = 0; await secondTab.page.locator('.reload[data-stage=reloading]').isHidden(); cell++) {
    await throwEgg(secondTab, Math.floor(cell / 15), cell % 15);
  }
  await expect(ana.page.locator('.reload')).toHaveText('Reloading');
  await secondTab.page.close();
  await ana.page.reload();
  await ana.tap(14, 14);
  await expect(ana.toast).toHaveText('Still reloading!');
  await expect(ana.page.locator('.reload')).toHaveText('Reloading');
  expect((await host.sync()).players.map(({ connected }) => connected)).toEqual([true, true]);
});

test('browsers come back by themselves when the server is killed mid-round', async ({ site, visit }) => {
  const ana = await visit();
  const { host } = await matchWith(site, ana);
  await eggEveryCell(host, 5);
  await throwEgg(ana, 9, 9);
  const { view, players } = await host.sync();
  await site.stop('SIGKILL');
  await expect(ana.connection).toHaveText('Reconnecting…');

  await site.start();
  await expect(ana.connection).toHaveText('Connected');
  expect(await boardShownTo(ana)).toEqual(view?.board);
  expect(await scoresShownTo(ana)).toEqual({ Host: players[0]?.score, Ana: players[1]?.score });
  await throwEgg(ana, 10, 10);
});

test('someone removed by mistake stays out after a reload, until the host lets them back', async ({ site, visit }) => {
  const link = `${site.url}r/${await site.createRoom()}`;
  const host = await (await visit()).enter(link, 'Host');
  const ana = await (await visit(PHONE)).enter(link, 'Ana');
  await host.press(/Options for .Ana/);
  await host.expectAccessible();
  await host.press('Remove from the room');
  await expect(ana.page.getByRole('alert')).toContainText('The host removed you');
  await ana.page.reload();
  await expect(ana.page.getByRole('alert')).toContainText('The host removed you');

  await host.press('Let back in');
  await expect(host.page.locator('.roster .name')).toHaveText(['Host', 'Ana']);
  await ana.press('Try again');
  await expect(ana.page.locator('.roster .name')).toHaveText(['Host', 'Ana']);
});
