import type { EggsView } from '@oscurilandia/core/games/eggs';
import { encode } from 'uqr';
import { eggEveryCell, throwEgg } from './support/eggs.ts';
import { startPrefixProxy } from './support/prefix-proxy.ts';
import { expect, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

async function expectInviteTo(visitor: Visitor, link: string): Promise<void> {
  await expect(visitor.page.locator('.invite-link')).toHaveText(link);
  const drawn = (await visitor.page.locator('.qr path').getAttribute('d')) ?? '';
  const modules = encode(link, { border: 2 }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}` : [])),
  );
  expect(drawn.match(/M\d+ \d+/g)).toEqual(modules);
}

test('Play now offers the lesson, and then a match of Clues against bots', async ({ site, visit }) => {
  const ana = await visit(PHONE);
  await ana.page.goto(site.url);
  await ana.expectAccessible();
  await ana.photograph('home-phone');
  await ana.press('Play now against bots');
  await ana.press('Skip');
  await expect(ana.leaderboard).toHaveCount(4);
  await expect(
    ana.page.getByRole('gridcell', { name: /hidden around, miss by .(Yema|Clara|Tortilla)/ }).first(),
  ).toBeAttached();
});

test('a code joins however it is typed or pasted, and a wrong code or name is mended in its field', async ({
  site,
  visit,
}) => {
  const code = await site.createRoom();
  const ana = await visit(PHONE);
  const joinBy = async (typed: string) => {
    await ana.page.goto(site.url);
    await ana.page.getByLabel('Have a code?').fill(typed);
    await ana.press('Join');
  };
  for (const typed of [
    ` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase(),
    `Come! ${site.url}r/${code}?from=chat`,
    `Código: ${code}`,
  ]) {
    await joinBy(typed);
    // The door asks for a name only the first time.
    if (typed.startsWith(' ')) await ana.press('Join the room');
    await expect(ana.page.locator('.invite-code')).toHaveText(code);
  }
  await ana.photograph('lobby-host-phone', { fullPage: true });

  await joinBy('zzzzzz');
  await ana.press('Join the room');
  await expect(ana.page.getByRole('alert')).toContainText('There is no room with that code');
  await ana.expectAccessible();
  const field = ana.page.getByLabel('Have a code?');
  await expect(field).toHaveValue('zzzzzz');
  await ana.photograph('wrong-code-phone');
  await field.fill(code);
  await field.press('Enter');
  await expect(ana.page.locator('.invite-code')).toHaveText(code);

  await ana.page.goto(`${site.url}r/zzzzzz`);
  await ana.press('Join the room');
  await ana.press('Make a new room');
  await ana.friendsDoor.click();
  const name = ana.page.getByLabel('Your name');
  await name.fill('Anastasia Maximiliana de Todo');
  await name.press('Enter');
  await expect(name).toHaveAccessibleDescription(/A name needs 1 to 24/);
  await name.fill('Ana');
  await name.press('Enter');
  await expect(ana.page.locator('.roster .name')).toHaveText('Ana');
});

test('an invisible name is refused with the reason, and any other is shown as plain text', async ({ site, visit }) => {
  const code = await site.createRoom();
  const names = ['<img src=x>', '🥚🥚', '小明', 'مريم'];
  const host = await site.join({ room: code, name: names[0] });
  for (const name of names.slice(1)) await site.join({ room: code, name });
  const ana = await visit();
  await ana.page.goto(`${site.url}r/${code}`);
  await ana.page.getByLabel('Your name').fill('\u200b \u3164');
  await ana.press('Join the room');
  await expect(ana.page.getByRole('alert')).toHaveText('A name needs 1 to 24 characters that can be seen.');
  await ana.expectAccessible();
  await ana.page.getByLabel('Your name').fill('\u202eAna');
  await ana.press('Join the room');
  await expect(ana.page.locator('.roster .name')).toHaveText([...names, 'Ana']);
  await expect(ana.page.locator('.awaiting-host')).toContainText('<img src=x>');

  await host.send('start');
  await expect(ana.leaderboard.locator('.name')).toHaveText([...names, 'Ana']);
  await expect(ana.page.locator('img[src=x]')).toHaveCount(0);
  const arabicRow = ana.leaderboard.nth(3).locator('> :is(.leaderboard-rank, .name, strong)');
  const lefts = await arabicRow.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().left));
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  await ana.photograph('names-laptop');
});

test('a whole round works under a path prefix, through a proxy that drops WebSockets', async ({ site, visit }) => {
  const proxy = await startPrefixProxy('/games/eggs/', site.port);
  const ana = await visit();
  await ana.page.goto(proxy.url);
  await ana.createRoom();
  const code = await ana.page.locator('.invite-code').innerText();
  await expectInviteTo(ana, `${proxy.url}r/${code}`);
  await ana.page.reload();
  await ana.pickMatch('Classic');
  await ana.adjust({ Style: 'No reload' });
  await ana.press('Start');
  await throwEgg(ana, 3, 3);
  await eggEveryCell(await site.join<EggsView>({ room: code, token: await ana.token() }));
  await ana.press('Tonight’s matches');
  await expect(ana.page.getByRole('button', { name: /1\. Egg battle/ })).toBeVisible();
  expect(proxy.strays).toEqual([]);
  proxy.server.close().closeAllConnections();
});

test('a host on localhost invites to the LAN address, and copying works over plain http', async ({ site, visit }) => {
  const code = await site.createRoom();
  const host = await visit();
  // A server on loopback has no LAN address to name, so this adds the tag that the server's own tests check for.
  await host.page.route(`**/r/${code}`, async (route) => {
    const response = await route.fetch({ url: `${site.loopbackUrl}/r/${code}` });
    const body = (await response.text()).replace('<title>', '<meta name="lan-hostname" content="game.test" /><title>');
    await route.fulfill({ response, body });
  });
  await host.page.context().grantPermissions(['local-network-access']);
  await host.enter(`${site.loopbackUrl}/r/${code}`);
  const link = `${site.url}r/${code}`;
  await expectInviteTo(host, link);

  const friend = await (await visit()).enter(link);
  expect(await friend.page.evaluate(() => isSecureContext)).toBe(false);
  await friend.press('Copy link');
  await expect(friend.toast).toHaveText('Copied!');
  await friend.page.goto(site.url);
  await friend.page.getByLabel('Have a code?').press('ControlOrMeta+V');
  await expect(friend.page.getByLabel('Have a code?')).toHaveValue(link);
});

test('a full room offers to watch', async ({ site, visit }) => {
  const code = await site.createRoom();
  await Promise.all(Array.from({ length: 50 }, (_, seat) => site.join({ room: code, name: `Pupil ${seat}` })));
  const late = await visit(PHONE);
  await late.page.goto(`${site.url}r/${code}`);
  await late.photograph('invite-phone');
  await late.press('Join the room');
  await expect(late.page.getByRole('alert')).toContainText('This room is full');
  await late.press('Just watch');
  await expect(late.page.locator('.roster li')).toHaveCount(50);
  await late.page.reload();
  await expect(late.page.locator('.roster li')).toHaveCount(50);
});

test('the language follows the browser, and the switch is remembered', async ({ site, visit }) => {
  const ana = await visit({ ...PHONE, locale: 'es-MX' });
  await ana.page.goto(site.url);
  await expect(ana.friendsDoor).toContainText('Jugar con amigos');
  await expect(ana.page.locator('html')).toHaveAttribute('lang', 'es');
  await ana.pickLanguage('English');
  await ana.page.reload();
  await expect(ana.friendsDoor).toContainText('Play with friends');
});

test('only the language in use is fetched, a stored choice stands, and a seat keeps its name', async ({
  site,
  visit,
}) => {
  const ana = await visit();
  // As the release before left it for someone who had pressed the switch.
  await ana.page.addInitScript(() => localStorage.setItem('oscurilandia.language', '"es"'));
  const link = `${site.url}r/${await site.createRoom()}`;
  const fetched = new Set();
  ana.page.on('request', (request) => fetched.add(/assets\/(e[ns])-/.exec(request.url())?.[1]));
  await ana.enter(`${link}?lang=es`, 'Búho Alegre');
  await expect(ana.button('Empezar')).toBeVisible();
  expect([fetched.has('es'), fetched.has('en')]).toEqual([true, false]);

  await ana.pickLanguage('English');
  await ana.page.reload();
  await expect(ana.button('Start')).toBeVisible();
  await expect(ana.page.locator('.roster .name')).toHaveText('Búho Alegre');
  expect(await ana.page.evaluate(() => localStorage['oscurilandia.name'])).toBe('"Búho Alegre"');

  const preview = async (url: string, asked: string) =>
    (await (await fetch(url.replace('game.test', '127.0.0.1'), { headers: { 'Accept-Language': asked } })).text())
      .match(/<html lang="(.*?)".*og:description" content="(.*?)"/s)
      ?.slice(1)
      .join();
  expect(
    await Promise.all([preview(`${link}?lang=es`, '*'), preview(link, 'es-CL'), preview(`${link}?lang=..`, 'ja')]),
  ).toEqual(['es,¡Ven a tirar huevos!', 'es,¡Ven a tirar huevos!', 'en,Come and throw eggs!']);
});
