import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scoresShownTo, throwEgg } from './support/eggs.ts';
import { Site } from './support/site.ts';
import { expect, LAPTOP, test } from './support/test.ts';

/** What 35e8bee's page kept after two dailies, a Karel stage, a map and half a match, and its server's database. */
const recorded = (name: string) =>
  readFileSync(new URL(`../tests/compatibility/fixtures/35e8bee/${name}`, import.meta.url));
const { shown, ...shelves } = JSON.parse(recorded('browser.json').toString());
const valuesIn = (shelf: Record<string, string>) =>
  Object.fromEntries(Object.entries(shelf).map(([key, text]) => [key.replace('oscurilandia.', ''), JSON.parse(text)]));

test('a browser that 35e8bee left has its seat, its plazas, its programs and its choices', async ({ scope, visit }) => {
  const site = new Site(scope, { env: { LOG_LEVEL: 'error', ROOM_DAYS: '36500' } });
  writeFileSync(join(site.dataDir, 'oscurilandia.sqlite'), gunzipSync(recorded('browser.sqlite.gz')));
  await site.start();
  // English was chosen over the browser's Spanish.
  const ana = await visit({ ...LAPTOP, locale: 'es-CL', timezoneId: 'UTC' });
  const { page } = ana;
  await page.clock.setFixedTime('2026-12-28T18:00:00Z');
  await page.addInitScript((shelves) => {
    for (const [shelf, items] of Object.entries(shelves))
      for (const [key, text] of Object.entries(items)) window[shelf][key] ??= text;
  }, shelves);

  await page.goto(`${site.url}r/${shown.room}`);
  await expect.poll(() => scoresShownTo(ana)).toEqual({ Íñigo: shown.score, Beto: 0 });
  await throwEgg(ana, 14, 14);

  await page.goto(`${site.url}daily`);
  await expect(page.locator('.reload')).toHaveText(`${shown.eggsLeft} eggs left`);
  await expect(ana.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await page.goto(`${site.url}p/2026-12-27`);
  await expect(page.getByRole('heading', { name: '110 of 122 points' })).toBeVisible();
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await expect(ana.button('Review my eggs')).toBeVisible();

  await page.goto(site.url + shown.mapLink);
  await expect(page.getByRole('heading', { name: 'Karel: Patio 5º B' })).toBeVisible();
  await page.goto(`${site.url}r/${shown.karel}`);
  await expect(page.getByRole('heading', { name: 'Welcome back!' })).toBeVisible();
  await expect(page.locator('.karel-length[data-at-par]')).toHaveText('2');
  await (await site.join({ room: shown.karel, token: await ana.token() })).send('start');
  await expect(page.locator('.cm-line')).toHaveText(['move(4)', 'pickRock() // mío']);

  // This page reads all that is kept, and a value that it could not read would be written over.
  await page.goto(`${site.url}carry`);
  await ana.button('Copy the link').waitFor();
  const { plazas, visits, rooms, ...unchanged } = valuesIn(shelves.localStorage);
  const today = valuesIn(await page.evaluate(() => ({ ...localStorage })));
  expect(today).toMatchObject({ ...unchanged, rooms: rooms.toReversed(), plazas: [{}, { score: plazas[1].score }] });
  expect(today.visits).toHaveLength(visits.length);
});
