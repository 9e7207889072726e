import { allCells, type Cell } from '@oscurilandia/core';
import { matchWith, throwEgg } from './support/eggs.ts';
import { expect, PHONE, test } from './support/test.ts';
import { Visitor } from './support/visitor.ts';

test('a browser that is too old is told so, and takes no seat', async ({ site, visit }) => {
  const room = await site.createRoom();
  const ana = await (await visit(PHONE)).enter(`${site.url}r/${room}`);
  await ana.page.addInitScript(() => Reflect.deleteProperty(AbortSignal.prototype, 'throwIfAborted'));
  await ana.page.reload();
  await expect(ana.page.getByText('This browser is too old')).toBeVisible();
  await ana.photograph('too-old-phone');
  const watcher = await site.join({ room, watch: true });
  await watcher.until(({ players }) => !players[0].connected);
});

test('with site data blocked, the door says so and a reload keeps the seat', async ({ site, visit }) => {
  const ana = await visit(PHONE);
  await ana.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const storage of ['localStorage', 'sessionStorage']) Object.defineProperty(window, storage, { get });
  });
  await ana.page.goto(`${site.url}r/${await site.createRoom()}`);
  await expect(ana.page.getByText('This browser blocks site data')).toBeVisible();
  await ana.page.getByLabel('Your name').fill('Ana');
  await ana.press('Join the room');
  await ana.page.waitForFunction(() => history.state?.['oscurilandia.rooms']?.length > 2);
  await ana.page.reload();
  await expect(ana.page.locator('.roster .name')).toHaveText(['Ana']);
});

test('an invite that a chat has mangled opens its room, and any other wrong address gets a page', async ({
  site,
  visit,
}) => {
  const room = await site.createRoom();
  const ana = await (await visit()).enter(`${site.url}r/${room}"`);
  for (const ending of ['&utm_source=chat', '%', '/more/parts']) {
    await ana.page.goto(`${site.url}r/${room}${ending}`);
    await expect(ana.page.locator('.invite-code')).toHaveText(room);
  }
  expect((await ana.page.goto(`${site.url}no/such/page`))?.status()).toBe(404);
  await expect(ana.toast).toContainText('There is nothing at that address');
  await expect(ana.friendsDoor).toBeVisible();
  expect(await (await site.get('/no/such/page')).json()).toMatchObject({ error: 'not-found' });
});

test('tabs follow each other’s stored values, and a suggested name follows the language', async ({ site, visit }) => {
  const ana = await visit();
  const older = new Visitor(await ana.page.context().newPage(), false);
  for (const { page } of [older, ana]) await page.goto(site.url);
  await older.friendsDoor.click();
  await ana.friendsDoor.click();
  await ana.page.getByLabel('Your name').fill('Swift Owl');
  await expect(older.page.getByLabel('Your name')).toHaveValue('Swift Owl');
  await ana.press('Close');
  await ana.pickLanguage('Español');
  await ana.button(/^Jugar con amigos/).click();
  await expect(ana.page.getByLabel('Tu nombre')).toHaveValue('Búho Alegre');
});

test('a translated page stays live and keeps its names, and the keyboard returns to the board', async ({
  site,
  visit,
}) => {
  const ana = await visit();
  const { host } = await matchWith(site, ana);
  await throwEgg(ana, 0, 0);
  // As Chrome's translator does it.
  await ana.page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter(({ parentElement }) => parentElement?.translate)) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    }
  });
  await expect(ana.connection).toHaveText('«Connected»');
  await expect(ana.leaderboard.locator('.name')).toContainText([/^(Host|Ana)$/, /^(Host|Ana)$/]);
  for (let column = 0; column < 15; column++) for (const row of [3, 7, 11]) await host.throwAt(row, column);
  const { players } = await host.sync();
  await expect(ana.leaderboard.filter({ hasText: 'Host' }).locator('> strong')).toHaveText(
    players[0].score > 0 ? `${players[0].score}` : '«0»',
  );

  await host.send('makeHost', { player: players[1].id });
  await (await site.join({ room: host.auth.room, token: await ana.token() })).send('pause');
  for (const button of ['Resume', 'Bravo']) {
    await ana.button(button).press('Enter');
    await expect(ana.page.getByRole('grid')).toBeFocused();
  }
});

test('a phone can install the site, keeps clear of its notch, and stays awake in a room', async ({ site, visit }) => {
  const ana = await visit({ ...PHONE, viewport: { width: 780, height: 360 } });
  const tools = await ana.page.context().newCDPSession(ana.page);
  await tools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  await ana.page.addInitScript(() => {
    navigator.wakeLock.request = async (kind) => {
      document.body.dataset.awake = kind;
      return { release() {} } as WakeLockSentinel;
    };
  });
  await matchWith(site, ana, {}, `${site.loopbackUrl}/`);
  await expect(ana.page.locator('body')).toHaveAttribute('data-awake', 'screen');
  const menu = await ana.button('Menu').boundingBox();
  expect(menu.x + menu.width).toBeLessThanOrEqual(780 - 47);
  await ana.expectNoScrolling();

  const { errors, manifest } = await tools.send('Page.getAppManifest');
  expect([errors, manifest.name, manifest.startUrl]).toEqual([[], 'Oscurilandia', `${site.loopbackUrl}/`]);
  expect(manifest.icons).toHaveLength(3);
  for (const { url } of manifest.icons) expect((await fetch(url)).headers.get('content-type')).toBe('image/png');
});

test('another “got there first” only where there was something to win', async ({ site, visit }) => {
  const ana = await visit();
  const { host } = await matchWith(site, ana);
  const cells = allCells({ rows: 15, columns: 15 });
  const found = new Map<'hit' | 'miss', Cell>();
  for (const cell of cells) {
    found.set((await host.throwAt(cell.row, cell.column)).points ? 'hit' : 'miss', cell);
    if (found.size === 2) break;
  }
  await expect(ana.page.locator('.egg-banner')).toHaveCount(0);
  const [miss, hit] = [found.get('miss'), found.get('hit')];
  await ana.tap(miss.row, miss.column);
  // Answers come in order, so the one to the miss has been heard when this egg's mark shows.
  await throwEgg(ana, 14, 14);
  expect((await ana.toast.allTextContents()).join()).not.toContain('got there first');
  await ana.tap(hit.row, hit.column);
  await expect(ana.toast).toContainText('got there first');
});
