import type { EggsView } from '@oscurilandia/core/games/eggs';
import type { State } from '@oscurilandia/protocol';
import { Relay } from '../tests/support/relay.ts';
import { matchWith, throwEgg } from './support/eggs.ts';
import { lanUrl } from './support/site.ts';
import { expect, PHONE, test } from './support/test.ts';
import { NEXT_RELEASE, UpgradableSite } from './support/upgradable-site.ts';

// How soon each of these happens is held on virtual time, in tests/faults/lines.test.ts.

test('a page comes back from a line that swallowed its tries, and a switch flipped meanwhile stays true', async ({
  site,
  line,
  visit,
}) => {
  const ana = await (await visit(PHONE)).enter(`${lanUrl(line)}r/${await site.createRoom()}`);
  await ana.press('Menu');
  const lock = ana.page.getByRole('checkbox', { name: 'Lock the room' });
  await expect(lock).toBeVisible();
  let tries = 0;
  ana.page.on('websocket', () => tries++);
  line.fail({ does: 'swallow' });
  await expect(ana.connection).toHaveText('Reconnecting…');
  await lock.click();
  await expect(lock).not.toBeChecked();
  await expect.poll(() => tries).toBeGreaterThan(1);

  line.mend();
  await expect(ana.connection).toHaveText('Connected');
});

test('behind a filter that never answers an upgrade, a page plays by polling, also after a silence', async ({
  scope,
  site,
  line,
  visit,
}) => {
  const filter = await Relay.start(scope, line);
  filter.fail({ does: 'swallow', upgradesOnly: true });
  const ana = await visit(PHONE);
  await matchWith(site, ana, {}, lanUrl(filter));
  await throwEgg(ana, 1, 1);
  line.fail({ does: 'half-open' });
  await expect(ana.connection).toHaveText('Reconnecting…');
  line.mend();
  await expect(ana.connection).toHaveText('Connected', { timeout: 30_000 });
  await throwEgg(ana, 2, 2);
});

test('after an upgrade, a page in the lobby reloads itself, and one in a match plays on', async ({ scope, visit }) => {
  const site = await new UpgradableSite(scope).start();
  const [ana, beto] = [await visit(), await visit()];
  await matchWith(site, ana);
  await beto.enter(`${site.url}r/${await site.createRoom()}`, 'Beto');

  await site.stop('SIGTERM');
  site.upgrade();
  await site.start();

  await expect(beto.page.locator(NEXT_RELEASE)).toBeAttached();
  await expect(beto.page.locator('.roster .name')).toHaveText('Beto');
  await expect(ana.connection).toHaveAttribute('data-link', 'online');
  await throwEgg(ana, 3, 3);
  await expect(ana.page.locator(NEXT_RELEASE)).not.toBeAttached();
});

test('the home page says when a line holds up a new room, and goes in once it is back', async ({ line, visit }) => {
  const ana = await visit(PHONE);
  await ana.page.goto(lanUrl(line));
  await ana.friendsDoor.click();
  line.fail({ does: 'stall' });
  await ana.press('Create a room');
  await expect(ana.toast).toContainText('The connection is slow');
  line.mend();
  await expect(ana.connection).toHaveText('Connected');
});

test('the countdown ends as soon as a script could throw, one flight before the plaza opens', async ({
  site,
  visit,
}) => {
  const flightMs = 2500;
  const room = await site.createRoom({ flightMs });
  const host = await site.join<EggsView>({ room });
  const ana = await (await visit()).enter(`${site.url}r/${room}`);
  await host.send('start');
  const flightsToGo = ({ view, now }: State<EggsView>) => (view.opensAt - now) / flightMs;
  await expect.poll(async () => flightsToGo(await host.sync()), { intervals: [50] }).toBeLessThan(0.95);
  await host.send('pause');

  expect(flightsToGo(await host.sync())).toBeGreaterThan(0);
  await expect(ana.page.locator('.paused')).toBeVisible();
  await expect(ana.page.locator('.egg-banner[data-moment=count]')).toHaveCount(0);
});
