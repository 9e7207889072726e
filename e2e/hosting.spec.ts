import { readFile } from 'node:fs/promises';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import { eggEveryCell, matchWith, throwEgg, untilEggsMayFly } from './support/eggs.ts';
import { expect, LAPTOP, PHONE, test } from './support/test.ts';
import { Visitor } from './support/visitor.ts';

test('the host renames, locks, pauses, ends and hands over, and a guest reacts and leaves', async ({ site, visit }) => {
  const link = `${site.url}r/${await site.createRoom()}`;
  const host = await (await visit(PHONE)).enter(link, 'Host');
  const ana = await (await visit()).enter(link, 'Rude name');
  await host.press(/Options for .Rude name/);
  await host.page.getByRole('textbox', { name: 'Name' }).fill('Ana');
  await host.press('Rename');
  await expect(ana.page.locator('.roster .name')).toHaveText(['Host', 'Ana']);
  await ana.press('Bravo');
  await expect(host.page.locator('.floating-reactions')).toHaveText('Ana');
  await host.press('Start');

  await host.press('Menu');
  await host.page.getByLabel(/Lock the room/).click();
  await expect(host.page.getByLabel(/Lock the room/)).toBeChecked();
  await expect(site.join({ room: link })).rejects.toThrow('room-locked');
  await host.expectAccessible();
  await host.photograph('menu-phone');
  await host.press('Pause');
  await expect(ana.page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await ana.expectAccessible();
  await host.press('Resume');
  await throwEgg(ana, 1, 1);
  await host.press('Menu');
  await host.press('End the match');
  await host.press('End the match');
  await host.press('Change game or settings');

  await host.press(/Options for .Ana/);
  await host.press('Make host');
  await expect(ana.button('Start')).toBeVisible();
  await host.press('Menu');
  await host.press('Leave the room');
  await host.press('Leave the room');
  await expect(host.friendsDoor).toBeVisible();
  await expect(ana.page.locator('.roster .name')).toHaveText(['Ana']);
});

test('a class gets a larger plaza and teams, and each pupil sees the leaders and their own row', async ({
  site,
  visit,
}) => {
  test.slow();
  const code = await site.createRoom({ rounds: 1, reloadMs: 0 });
  const teacher = await (await visit()).enter(`${site.url}r/${code}`, 'Teacher');
  const pupils = await Promise.all(
    Array.from({ length: 48 }, (_, seat) => site.join<EggsView>({ room: code, name: `Pupil ${seat + 1}` })),
  );
  const ana = await (await visit(PHONE)).enter(`${site.url}r/${code}`, 'Ana');
  await teacher.adjust({ Teams: '4' });
  await teacher.photograph('class-lobby-laptop');
  await teacher.press('Use 30×30');
  await teacher.press('Start');
  await Promise.all(
    pupils.map(async (pupil, seat) => {
      await untilEggsMayFly(pupil);
      await Promise.all([0, 1, 2, 3, 4, 5].map((egg) => pupil.throwAt((seat * 7 + egg) % 30, (seat * 13) % 29)));
    }),
  );
  const { players } = await (await site.join({ room: code, watch: true })).sync();
  const leader = players.find(({ rank }) => rank === 1);
  await expect(ana.leaderboard.first()).toContainText(`${leader?.name}${leader?.score}`);
  await expect(ana.leaderboard.last()).toContainText('Ana');
  await expect(ana.leaderboard.last()).toBeInViewport({ ratio: 1 });
  const teamScores = await ana.page.getByRole('list', { name: 'Teams' }).locator('strong').allInnerTexts();
  expect(teamScores).toHaveLength(4);
  expect(teamScores.reduce((sum, score) => sum + Number(score), 0)).toBe(
    players.reduce((sum, { score }) => sum + score, 0),
  );
  await ana.expectNoScrolling();
  await ana.photograph('class-phone');
  await teacher.photograph('class-laptop');
});

test('the big screen shows the way in, cannot take a seat, and can hide the code everywhere', async ({
  site,
  visit,
}) => {
  const code = await site.createRoom({ reloadMs: 0 });
  const host = await (await visit({ viewport: { width: 1920, height: 1080 } })).enter(`${site.url}r/${code}`, 'Host');
  const opening = host.page.context().waitForEvent('page');
  await host.page.getByRole('link', { name: 'Big screen' }).click();
  const screen = new Visitor(await opening, false);
  await expect(screen.page.locator('.invite-code')).toHaveText(code);
  await screen.photograph('big-screen-lobby');
  await host.press('Add a bot');
  await host.press('Start');
  await expect(screen.leaderboard).toHaveCount(2);
  await expect(screen.page.getByRole('img', { name: /QR code/ })).toBeInViewport({ ratio: 1 });
  await screen.expectAccessible();
  await screen.photograph('big-screen-match');

  await host.press(/^Invite/);
  for (const visitor of [screen, host]) {
    await visitor.press('Hide the code');
    await visitor.page.reload();
    await expect(visitor.leaderboard).toHaveCount(2);
    expect(visitor.page.url() + (await visitor.page.content())).not.toContain(code);
    await expect(visitor.page.locator('.qr')).toHaveCount(0);
  }
  const viewer = await visit();
  await viewer.page.goto(screen.page.url());
  await expect(viewer.leaderboard).toHaveCount(2);
  await expect(viewer.page.getByRole('button', { name: /Show the code|Invite|^Play$/ })).toHaveCount(0);
});

for (const [size, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`rounds uncover the fleet, and the evening keeps results, race and replays, on a ${size}`, async ({
    site,
    visit,
  }) => {
    test.slow();
    const ana = await visit(device);
    const { host } = await matchWith(site, ana, { rounds: 2 });
    await throwEgg(ana, 14, 14);
    await eggEveryCell(host, 6);
    await ana.expectAccessible();
    await eggEveryCell(host);
    await host.send('next');
    await eggEveryCell(host, 4);
    await host.send('end');
    await expect(ana.page.getByRole('heading', { name: /Host. wins!/ })).toBeVisible();
    await expect(ana.button('See the board')).toBeVisible();
    await ana.expectAccessible();
    await ana.press('See the board');
    await ana.press(/^Vehicles left/);
    await expect(ana.page.locator('.data-card')).toHaveCount(18);
    await expect(ana.page.locator('.data-card').last()).toContainText(
      /got away.*occupant.*in the PKS since.*[A-O]\d+$/,
    );
    await ana.expectAccessible();
    await ana.press('Close');
    await ana.photograph(`uncovered-${size}`);
    await ana.press('Results');

    await ana.press('Tonight’s matches');
    const downloading = ana.page.waitForEvent('download');
    await ana.page.getByRole('button', { name: /CSV/ }).click();
    expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(/1,"Host",,"yes",\d+,"Points",10,10,/);
    await ana.expectAccessible();
    await ana.photograph(`evening-${size}`);
    await ana.page.getByRole('button', { name: /1\. Egg battle/ }).click();
    await expect(ana.page.locator('.race-line')).toHaveCount(2);
    await ana.choose('Replay of round', '2');
    const egged = ana.page.getByRole('gridcell', { name: /miss by|hit by|disabled/ });
    await expect(ana.page.getByRole('slider')).toHaveAttribute('max', '60');
    await expect(egged).toHaveCount(0);
    await ana.page.getByRole('slider').fill('45');
    await expect(egged).toHaveCount(45);
    await ana.expectAccessible();
    await ana.photograph(`replay-${size}`);
    await ana.press('Play');
    await expect(egged).toHaveCount(60);
  });
}
