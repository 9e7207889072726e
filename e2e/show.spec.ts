import { readFile } from 'node:fs/promises';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import { eggEveryCell } from './support/eggs.ts';
import { expect, LIVELY_PHONE, test } from './support/test.ts';
import { Visitor } from './support/visitor.ts';

const INSTANT = { rounds: 1, roundSeconds: 0, reloadMs: 0, flightMs: 0 };

/** The score is fetched only once it is to be played through running speakers. */
function hasFetchedMusic({ page }: Visitor): Promise<boolean> {
  return page.evaluate(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/performance-')),
  );
}

/** Until the page is loaded again, the podium waits at its first step, however long a busy machine takes to look. */
function holdTheReveal({ page }: Visitor): Promise<void> {
  return page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, ms, ...rest) =>
      ms >= 1000 && document.querySelector('[data-revealing]') ? 0 : setTimeout(action, ms, ...rest);
  });
}

test('a host runs the show from the big screen, and its result outlives the winner’s leaving', async ({
  site,
  visit,
}) => {
  const code = await site.createRoom(INSTANT);
  const ana = await (await visit({ viewport: { width: 1280, height: 720 }, locale: 'en-DE', isLively: true })).enter(
    `${site.url}r/${code}`,
    'Ana',
  );
  const opening = ana.page.context().waitForEvent('page');
  await ana.page.getByRole('link', { name: 'Big screen' }).click();
  const screen = new Visitor(await opening, false);
  const [beto, caro] = [
    await site.join<EggsView>({ room: code, name: '=Beto' }),
    await site.join({ room: code, name: 'Caro' }),
  ];
  await screen.page.getByLabel('I am only hosting').click();
  await expect(screen.page.locator('.placard')).toHaveText(['=Beto', 'Caro']);
  await ana.page.close();
  await screen.expectNoScrolling();
  await screen.expectAccessible();

  await screen.press('Start');
  await expect.poll(() => hasFetchedMusic(screen)).toBe(true);
  await screen.press('Pause');
  await screen.press('Resume');
  await eggEveryCell(beto, 10);
  await expect(screen.page.locator('.caller')).toHaveText(/Beto. takes the lead!/);
  await caro.send('leave');
  await expect(screen.leaderboard).toHaveText([/Beto/, /Caro/]);
  await holdTheReveal(screen);
  await eggEveryCell(beto);

  const heading = screen.page.locator('.results h2');
  await expect(heading).toHaveText('In second place…');
  await expect(screen.page.locator('.podium li')).toHaveText(['Caro']);
  await screen.press('Skip');
  await beto.send('leave');
  await screen.page.reload();
  await expect(heading).toHaveText(/Beto. wins!/);
  await expect(screen.page.locator('.podium li')).toHaveText(['=Beto', 'Caro']);
  await screen.expectNoScrolling();

  const saved = async (save: () => Promise<void>) => {
    const [download] = await Promise.all([screen.page.waitForEvent('download'), save()]);
    return readFile(await download.path());
  };
  await screen.press('Picture');
  // The big screen turns its own pages, also under an open dialog.
  for (const page of ['Awards', 'Table']) await screen.page.getByText(page, { exact: true }).dispatchEvent('click');
  const picture = await saved(() => screen.page.getByRole('link', { name: 'Save' }).click());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await screen.press('Close');
  await screen.press('Tonight’s matches');
  const [, first, second] = String(await saved(() => screen.press(/CSV/))).split('\n');
  // This browser writes decimals with a comma.
  expect(first).toMatch(/;1;"'=Beto";;"yes";122;"Points";10;10;/);
  expect(second).toMatch(/;2;"Caro";;;0;"Points";7;7;/);
});

test('a figure chosen in one room is worn in the next, where people egg each other, and a phone has music only if asked', async ({
  site,
  visit,
}) => {
  const [first, second] = [await site.createRoom(), await site.createRoom()];
  const ana = await (await visit(LIVELY_PHONE)).enter(`${site.url}r/${first}`, 'Ana');
  await ana.press('Your figure');
  await ana.choose('Hat', 'Saucepan');
  await ana.choose('Hair', 'Braids');
  await ana.expectAccessible();

  const beto = await site.join({ room: second, name: 'Beto' });
  await ana.enter(`${site.url}r/${second}`);
  const { players } = await beto.until(({ players }) => players[1]?.figure);
  expect(players[1]?.figure).toMatchObject({ hat: 4, hair: 3 });
  await ana.press(/Lob an egg at .Beto/);
  await expect(ana.page.locator('.stage [data-egged]')).toHaveText('Beto');
  expect(await hasFetchedMusic(ana)).toBe(false);
  await ana.press('Menu');
  await ana.press('Sound');
  await ana.page.getByRole('slider', { name: 'Music' }).fill('0.5');
  await expect.poll(() => hasFetchedMusic(ana)).toBe(true);
});
