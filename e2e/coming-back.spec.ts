import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

const SPANISH_PHONE = { ...PHONE, locale: 'es-CL' };
const NIGHT = ['Clues', 'Lookouts', 'Hide and seek', 'Party'];
const roster = ({ page }: Visitor) => page.locator('.lobby .roster');
const dialog = (page: Page) => page.getByRole('dialog').last();

test('a teacher sets up a class in one switch, and a seat moves to another device once', async ({ site, visit }) => {
  const [teacher, pupil, tablet] = [await visit(), await visit(SPANISH_PHONE), await visit(SPANISH_PHONE)];
  await teacher.page.goto(site.url);
  await teacher.createRoom();
  await expect(teacher.connection).toHaveAttribute('data-link', 'online');
  const link = teacher.page.url();
  await pupil.page.goto(link);
  await pupil.page.getByRole('textbox').fill('Hijo de puta');
  await pupil.press('Entrar a la sala');
  await expect(pupil.page.getByRole('alert')).toContainText('no acepta ese nombre');
  await pupil.page.getByRole('textbox').fill('Sofía Vergara');
  await pupil.press('Entrar a la sala');
  await expect(roster(teacher)).toContainText('Sofía Vergara');
  await expect(pupil.button('Reaccionar')).toBeVisible();

  await teacher.press('Menu');
  await teacher.photograph('menu-laptop');
  await teacher.press('Class, names and more');
  const isClass = teacher.page.getByRole('checkbox', { name: 'This is a class' });
  await isClass.click();
  await expect(isClass).toHaveAttribute('data-on');
  await teacher.expectAccessible();
  await teacher.photograph('class-laptop');
  await expect(dialog(pupil.page)).toHaveAccessibleName('¿Cómo te llamas en clase?');
  await pupil.press('Cerrar');
  await expect(roster(pupil)).not.toContainText('Sofía Vergara');
  await expect(roster(pupil)).toContainText('no juega');
  await expect(pupil.button('Reaccionar')).toHaveCount(0);

  for (let dialogs = 0; dialogs < 2; dialogs++) await teacher.press('Close');
  await teacher.pickMatch('Party');
  expect((await site.join({ room: link, watch: true })).state.options).toMatchObject({
    rottenEggs: false,
    place: 'tour',
  });

  await pupil.press('Menú');
  await pupil.photograph('menu-phone');
  await pupil.press('Pasar a otro dispositivo');
  const claim = await dialog(pupil.page).locator('.invite-link').innerText();
  await pupil.photograph('handover-phone');
  await tablet.page.goto(claim);
  await tablet.photograph('claim-phone');
  await tablet.press('Tomar el puesto');
  await expect(roster(tablet).getByRole('listitem')).toHaveText([/no juega/, /tú/]);
  await expect(pupil.page.getByRole('alert')).toHaveText('Tu puesto pasó a otro dispositivo.');
  await pupil.page.goto(claim);
  await pupil.press('Tomar el puesto');
  await expect(pupil.page.getByRole('alert')).toContainText('ya se usó');
  await tablet.page.reload();
  await expect(roster(tablet).getByRole('listitem')).toHaveCount(2);
});

test('a playlist is voted on and crowns a champion, whom a new night keeps', async ({ site, visit }) => {
  const [ana, beto] = [await visit(), await visit(SPANISH_PHONE)];
  const room = await site.createRoom();
  await ana.enter(`${site.url}r/${room}`, 'Ana');
  await beto.enter(`${site.url}r/${room}`, 'Beto');
  const [anaLine, betoLine] = [
    await site.join({ room, token: await ana.token() }),
    await site.join({ room, token: await beto.token() }),
  ];
  await ana.press('Change');
  await expect(ana.page.locator('.match-cards:not([data-more]) strong')).toHaveText(NIGHT);
  await ana.press('Play a whole night');
  await expect(beto.page.locator('.playlist li')).toHaveCount(NIGHT.length);
  await ana.photograph('playlist-laptop');
  await beto.photograph('playlist-phone', { fullPage: true });

  await ana.press('Edit the playlist');
  await ana.press('Simplewars');
  await expect(ana.page.locator('.playlist-editor li')).toHaveCount(NIGHT.length + 1);
  await ana.photograph('playlist-editor-laptop');
  await ana.press('Close');
  await anaLine.send('playlist', { items: [{ game: 'simplewars' }, { game: 'karel' }, { game: 'tactics' }] });
  await expect(ana.page.locator('.playlist')).toContainText('Karel');
  async function anaWins(): Promise<void> {
    await anaLine.send('start');
    await betoLine.sync();
    await betoLine.play('resign');
    for (const visitor of [ana, beto]) await expect(visitor.page.locator('.results')).toBeVisible();
  }
  await ana.page.locator('.playlist').getByRole('button', { name: 'Simplewars' }).click();
  await anaLine.until(({ game }) => game === 'simplewars');
  await anaWins();
  await beto.page.locator('.playlist').getByRole('button', { name: 'Alpaca Emblem' }).click();
  await expect(ana.button('Next: Alpaca Emblem')).toBeVisible();
  await ana.photograph('vote-laptop');
  await beto.photograph('vote-phone');
  await ana.press('Next: Alpaca Emblem');
  await ana.press('Edit the playlist');
  await ana.press(/Take Karel.* off/);
  await expect(ana.page.locator('.playlist-editor li')).toHaveCount(2);
  await expect(beto.page.locator('.playlist h3')).toHaveText('La lista de la noche');
  await anaWins();
  await expect(beto.page.getByRole('heading', { name: /La noche es para .?Ana/ })).toBeVisible({ timeout: 15_000 });
  await ana.photograph('champion-laptop');
  await beto.photograph('champion-phone');

  // The server comes back a day later.
  await site.stop('SIGKILL');
  site.env.NODE_OPTIONS = '--import=data:text/javascript,{const{now}=Date;Date.now=()=>now()+864e5}';
  await site.start();
  await beto.page.reload();
  await expect(beto.page.locator('.lobby')).toContainText(/La noche fue para .?Ana.?, con 20 puntos/);
  await expect(roster(ana)).toContainText('20 last time');
  await ana.photograph('idle-laptop');
  await beto.photograph('idle-phone');
  await ana.press('Start a new night');
  await ana.press('Menu');
  await ana.press('Tonight’s matches');
  await ana.page.getByText(/Night 1/).click();
  await expect(ana.page.locator('.past-night summary')).toContainText('Ana');
  const season = ana.page.getByRole('region', { name: 'The season' }).getByRole('row').nth(1).getByRole('cell');
  await expect(season).toHaveText(['20', '1']);
  await ana.expectAccessible();
  await ana.photograph('season-laptop');
  await ana.press(/1\. Simplewars/);
  for (let press = 0; press < 2; press++) await ana.press('Strike from the totals');
  await ana.press('All matches');
  await expect(season).toHaveText(['10', '1']);
});

test('the home page leads back to a room under a new name, and a removed page comes back by itself', async ({
  site,
  visit,
}) => {
  const beto = await visit(SPANISH_PHONE);
  const room = await site.createRoom({}, 'simplewars');
  const ana = await site.join({ room, name: 'Ana' });
  await beto.enter(`${site.url}r/${room}`, 'Beto');
  await beto.page.goto(site.url);
  await expect(beto.friendsDoor).toContainText(/Tu sala con .?Ana/);
  await beto.friendsDoor.click();
  await beto.page.getByRole('textbox', { name: 'Tu nombre' }).fill('Alberto');
  await beto.photograph('recent-phone');
  await beto.press(/Ana.*Simplewars · recién/);
  await expect(roster(beto)).toContainText('Alberto');

  await ana.send('remove', { player: 'p2' });
  await expect(beto.page.getByRole('alert')).toContainText('te sacó');
  await ana.send('readmit', { player: 'p2' });
  await expect(roster(beto)).toContainText('Alberto', { timeout: 15_000 });

  for (const type of ['start', 'end']) await ana.send(type);
  await site.join({ room, name: 'Caro' });
  await ana.send('pick', { plays: false });
  ana.socket.close();
  await expect(beto.page.locator('.results')).toContainText(
    /para la próxima: .?Caro.*Ana.?, que dirige la sala, se ausentó/,
  );
});

test('a double click starts once, against a bot of the level shown, and a hidden code stays off the big screen', async ({
  site,
  visit,
}) => {
  const ana = await (await visit()).enter(`${site.url}r/${await site.createRoom({}, 'simplewars')}`, 'Ana');
  const line = await site.join({ room: ana.page.url(), token: await ana.token() });
  await ana.press('Hide the code');
  await expect(ana.page.getByRole('link', { name: 'Big screen' })).not.toHaveAttribute(
    'href',
    new RegExp(`${line.state.code}`),
  );
  await ana.button('Start against a bot').dblclick();
  await line.until(({ phase }) => phase === 'playing');
  for (const type of ['end', 'lobby']) await line.send(type);
  await ana.choose('Bot level', 'Hard');

  expect((await line.sync()).players.map(({ bot }) => bot)).toEqual([null, 'hard']);
  await expect(ana.toast).toHaveCount(0);
});
