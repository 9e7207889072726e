import type { Page } from '@playwright/test';
import { matchWith, throwEgg } from './support/eggs.ts';
import { expect, LIVELY_PHONE, PHONE, test } from './support/test.ts';

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('a pupil is asked their real name, which a teacher’s shared screen hides, as it does a seat’s QR code', async ({
  site,
  visit,
}) => {
  const room = await site.createRoom();
  const teacher = await (await visit()).enter(`${site.url}r/${room}`, 'Profe');
  const desk = await site.join({ room, token: await teacher.token() });
  await desk.send('house', { names: 'suggested', reactions: false });
  const pupil = await (await visit(PHONE)).enter(`${site.url}r/${room}`, 'Loud Duck 69');
  await expect(pupil.page.getByRole('dialog')).toContainText(
    /suggested names, so everyone else sees you as Loud Duck\./,
  );
  await pupil.page.getByLabel('Real name').fill('Ximena Quispe');
  await pupil.press('Save');
  await expect(teacher.page.locator('.roster .name')).toHaveText(['Profe', 'Loud Duck', 'Ximena Quispe']);
  expect(await pupil.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('Ximena');

  await teacher.press('Hide the code');
  await expect(teacher.page.locator('.roster .name')).toHaveText(['Profe', 'Loud Duck']);
  await teacher.press('Menu');
  await teacher.press('Move to another device');
  await expect(teacher.button('Show the QR code')).toBeVisible();
  await expect(teacher.page.locator('.qr')).toHaveCount(0);
  await teacher.press('Show the QR code');
  await expect(teacher.page.locator('.qr')).toHaveCount(1);
});

test('a seat’s link pasted as a code brings the seat, with its own name and figure', async ({ site, visit }) => {
  const room = await site.createRoom();
  const figure = { skin: 1, hair: 2, hairColour: 1, hat: 1 };
  const ana = await site.join({ room, name: 'Ana' });
  await ana.send('figure', figure);
  const { claim } = await ana.send('handover');
  const tablet = await visit(PHONE);
  await tablet.page.addInitScript(() =>
    localStorage.setItem('oscurilandia.figure', '{"skin":3,"hair":0,"hairColour":0,"hat":2}'),
  );
  await tablet.page.goto(site.url);
  await tablet.page.getByLabel('Have a code?').fill(`${site.url}r/${room}#seat=${claim}`);
  await tablet.press('Join');
  await tablet.press(/^Take/);
  await expect(tablet.button('Start')).toBeVisible();
  await tablet.page.reload();
  // Its commands keep their order, so any that it sent on arriving is done by the time the bot is in.
  await tablet.press('Add a bot');
  await expect(tablet.page.locator('.roster .name')).toHaveCount(2);

  expect((await site.join({ room, watch: true })).state.players[0]).toMatchObject({ name: 'Ana', figure });
});

test('a reload keeps the wait after a miss, and a hidden page is silent and lets a phone on plain http sleep', async ({
  site,
  visit,
}) => {
  const ana = await visit(LIVELY_PHONE);
  await ana.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { audio: this });
      }
    };
  });
  const { host } = await matchWith(site, ana, { mode: 'classic', reloadMs: 3000 });
  const sound = () => ana.page.evaluate('[window.audio?.state, document.querySelector("video")?.paused]');
  await ana.press('Menu');
  await ana.press('Close');
  await expect.poll(sound).toEqual(['running', false]);
  await setHidden(ana.page, true);
  await expect.poll(sound).toEqual(['suspended', true]);
  await setHidden(ana.page, false);
  await expect.poll(sound).toEqual(['running', false]);

  for (let row = 0; !(await host.sync()).view.splats.some(([, , , kind]) => !kind); row++) await throwEgg(ana, row, 0);
  // Match time stands still, however long the page takes.
  await host.send('pause');
  await ana.page.reload();
  await expect(ana.page.locator('.reload')).toHaveAttribute('data-stage', 'reloading');
});

test('closing the lesson backs out of Play now, and a screen that throws offers a way on', async ({ site, visit }) => {
  const ana = await visit(PHONE);
  await ana.page.goto(site.url);
  await ana.press('Play now against bots');
  await ana.press('Close');
  await expect(ana.button('Play now against bots')).toBeEnabled();
  await expect(ana.page).toHaveURL(site.url);

  await ana.press('Play now against bots');
  await ana.button('Skip').waitFor();
  await ana.page.evaluate(() => {
    const create = document.createElementNS.bind(document);
    window.reportError = () => {};
    document.createElementNS = (space, tag) => create(space, tag === 'table' ? 'no such tag' : tag);
  });
  await ana.press('Skip');
  await expect(ana.page.getByRole('alert')).toHaveText('Something went wrong on this screen.');
  await ana.press('Reload');
  await expect(ana.leaderboard).toHaveCount(4);
});
