import type { Page } from '@playwright/test';
import plazas from '../apps/web/src/march/march-plazas.json' with { type: 'json' };
import { expect, LIVELY_PHONE, test } from './support/test.ts';
import { NEXT_RELEASE, UpgradableSite } from './support/upgradable-site.ts';

const cell = (page: Page, index: number) => page.getByRole('grid').locator('td').nth(index);
const cellsOf = (id: number, sign: RegExp) =>
  [...plazas[id - 1].rows.join('').matchAll(sign)].map(({ index }) => index);
const vehicles = (id: number) => cellsOf(id, /[KCT]/g);
const words = (page: Page) => page.locator('.march-words');

test('a stranger sets off, marks and asks for hints, and keeps it all over a reload and a second tab', async ({
  site,
  visit,
}) => {
  const ana = await visit(LIVELY_PHONE);
  const { page } = ana;
  await page.goto(site.url);
  await page.getByRole('link', { name: /The March/ }).click();
  await page.getByRole('link', { name: 'Set off' }).click();
  for (const hit of vehicles(1)) await cell(page, hit).tap();
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await ana.press('Next plaza');

  await expect(page.getByRole('heading', { name: '2 · Market' })).toBeVisible();
  const [first, ...others] = vehicles(2);
  const { x, y } = await cell(page, first).boundingBox();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
  await expect(cell(page, first)).toHaveAccessibleName(/marked as clear/);
  await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await ana.press('Hint');
  await ana.press('Why?');
  await expect(words(page)).toContainText('This mark is wrong');
  await ana.expectNoScrolling();
  await ana.expectAccessible();

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await cell(tab, first).click({ button: 'right' });
  await expect(cell(page, first)).toHaveAccessibleName(/not egged/);
  await tab.keyboard.press('m');
  await expect(cell(page, first)).toHaveAccessibleName(/marked as clear/);
  await tab.keyboard.press('m');
  await tab.keyboard.press('Enter');
  await expect(cell(page, first)).toHaveAccessibleName(/disabled Trupalla/);
  await page.reload();
  for (const hit of others) await cell(page, hit).tap();
  await expect(tab.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await ana.press('Map');
  await expect(page.getByRole('img', { name: '5 of 180 stars' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Plaza 3' })).toBeVisible();
});

test('the March and the daily open with no server, a room does not, and a new release arrives', async ({
  scope,
  visit,
}) => {
  const site = await new UpgradableSite(scope).start();
  // Browsers take localhost to be a secure address.
  const url = `http://localhost:${site.port}/`;
  const code = await site.createRoom();
  const ana = await visit();
  const { page } = ana;
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await ana.enter(`${url}r/${code}`, 'Ana');
  expect(fetched.filter((address) => /march-page|service-worker/.test(address))).toEqual([]);
  await page.goto(`${url}march`);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

  await site.stop('SIGTERM');
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await expect((await page.context().newPage()).goto(`${url}r/${code}`)).rejects.toThrow('ERR_CONNECTION_REFUSED');
  await page.goto(`${url}p/picnic`);
  await ana.press('Play');
  await ana.press('Skip');
  await ana.tap(7, 7);
  await expect(ana.cell(7, 7)).not.toHaveAccessibleName(/not egged/);
  await page.goto(url);
  await page.getByRole('link', { name: /The March/ }).waitFor();
  await page.goto(`${url}march#endless-2`);
  await expect(page.getByRole('grid')).toBeVisible();
  await ana.press('Map');

  site.upgrade();
  await site.start();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.locator(NEXT_RELEASE)).toBeAttached();
  await site.stop('SIGTERM');
  await page.reload();
  await expect(page.locator(NEXT_RELEASE)).toBeAttached();
});
