import type { EggsView } from '@oscurilandia/core/games/eggs';
import { provenCells } from '@oscurilandia/core/games/eggs/solver';
import { untilEggsMayFly } from './support/eggs.ts';
import { expect, LIVELY_PHONE, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

const job = ({ page }: Visitor, whose: 'own' | 'watched') => page.locator(`.job[data-whose=${whose}]`);
const cell = (visitor: Visitor, whose: 'own' | 'watched', name: string) =>
  job(visitor, whose).locator(`td[aria-label^="${name}:"]`);

/** Reads out what the lesson tells a lookout to shout, and has their friend tap it. */
async function shout(lookout: Visitor, thrower: Visitor): Promise<void> {
  const name = await job(lookout, 'watched').locator('[data-tone=call] strong').innerText();
  await cell(thrower, 'own', name).tap();
  await expect(cell(lookout, 'watched', name)).not.toHaveAccessibleName(/not egged|sin huevo/);
}

test('two newcomers clear the first wave of Lookouts by doing as their phones say', async ({ site, visit }) => {
  const room = await site.createRoom({ mode: 'lookouts', flightMs: 0 });
  const ana = await (await visit(LIVELY_PHONE)).enter(`${site.url}r/${room}`, 'Ana');
  await expect(ana.button('Start against a bot')).toBeVisible();
  const beto = await (await visit({ ...PHONE, locale: 'es-CL' })).enter(`${site.url}r/${room}`, 'Beto');
  const host = await site.join<EggsView>({ room, token: await ana.token() });
  await ana.press('Start');
  await expect(job(ana, 'watched').getByRole('heading')).toHaveText('Shout to Beto');
  await expect(job(beto, 'own').getByRole('heading')).toHaveText('Escucha a Ana');
  await expect(job(ana, 'own').locator('td[aria-label*="hidden around"]')).toHaveCount(0);
  await expect(ana.page.locator('.wave-countdown')).toHaveCount(0);
  await ana.expectNoScrolling();
  await ana.expectAccessible();
  await ana.photograph('lookouts-phone');

  for (let egg = 0; egg < 3; egg++) await shout(ana, beto);
  await beto.page.reload();
  for (let egg = 0; egg < 2; egg++) await shout(beto, ana);
  await cell(ana, 'own', await job(beto, 'watched').locator('[data-tone=call] strong').innerText()).tap();
  await host.until(({ view }) => view?.cleared === 1);

  await host.send('end');
  await expect(ana.page.locator('.finale-record')).toContainText('1 of 6 waves');
});

test('the call to help the last yard goes as soon as that yard is clear', async ({ site, visit }) => {
  const room = await site.createRoom({ mode: 'lookouts', flightMs: 0 });
  const ana = await (await visit(PHONE)).enter(`${site.url}r/${room}`, 'Ana');
  const [host, beto, caro] = [
    await site.join<EggsView>({ room, token: await ana.token() }),
    await site.join<EggsView>({ room, name: 'Beto' }),
    await site.join<EggsView>({ room, name: 'Caro' }),
  ];
  async function clearYardOf(thrower: typeof host): Promise<void> {
    while ((await thrower.sync()).view.searching.includes(thrower.id)) {
      const states = await Promise.all([host, beto, caro].map((player) => player.sync()));
      const { watching } = states.find(({ view }) => view.watching?.player === thrower.id).view;
      const [{ row, column }] = provenCells(watching);
      await thrower.throwAt(row, column);
    }
  }
  await host.send('start');
  await untilEggsMayFly(host);
  await expect(job(ana, 'own')).toBeVisible();
  // The call cannot then go by itself.
  await ana.page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (work, ms) => (ms >= 1000 ? 0 : later(work, ms));
  });

  await clearYardOf(host);
  await clearYardOf(beto);
  await expect(ana.page.locator('.caller')).toHaveText(/Everyone, help .?Caro/);
  await clearYardOf(caro);
  await expect(ana.page.getByText(/Everyone, help/)).toHaveCount(0);
});
