import type { EggsView } from '@oscurilandia/core/games/eggs';
import { cellThatReads, chooseByKeys, moveLikeABot, untilEggsMayFly } from './support/eggs.ts';
import { expect, LIVELY_PHONE, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

const QUICK = { rounds: 2, reloadMs: 0, flightMs: 0 };
const SPANISH_PHONE = { ...LIVELY_PHONE, locale: 'es-CL' };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const OPEN_CELL = /: (not egged|sin huevo)$/;

const boardOf = ({ page }: Visitor) =>
  page.locator('[role=grid] td').evaluateAll((cells) => cells.map((it) => it.ariaLabel));

test('Clues is learnt by doing, played by touch and keys, and keeps its secrets through a crash', async ({
  site,
  visit,
}) => {
  const code = await site.createRoom({ mode: 'clues', ...QUICK });
  const ana = await (await visit()).enter(`${site.url}r/${code}`, 'Ana');
  const beto = await (await visit(SPANISH_PHONE)).enter(`${site.url}r/${code}`, 'Beto');
  await ana.photograph('clues-lobby');
  for (let egg = 0; egg < 4; egg++) {
    if (egg === 2) await beto.photograph('clues-lesson-phone');
    await beto.press('Tirar al blanco');
  }
  await beto.press('Entendido');
  await expect(beto.page.locator('.rules li')).toHaveCount(3);
  await ana.expectAccessible();

  const caro = await site.join<EggsView>({ room: code, name: 'Caro' });
  const host = await site.join({ room: code, token: await ana.token() });
  // The countdown is held, however long the page takes to show it.
  await Promise.all([host.send('start'), host.send('pause')]);
  await expect(beto.page.locator('.egg-hint')).toHaveText('Un fallo te dice cuántas casillas de carro lo tocan.');
  await host.send('resume');
  await beto.photograph('clues-countdown-phone');
  await untilEggsMayFly(caro);
  for (let egg = 0; egg < 40; egg++) await moveLikeABot(caro);
  await expect(ana.page.locator('.egg-banner')).toHaveCount(0);

  for (const [visitor, choose] of [
    [beto, (row: number, column: number) => beto.tap(row, column)],
    [ana, (row: number, column: number) => chooseByKeys(ana, row, column)],
  ] as const) {
    await expect(async () => {
      const cell = await cellThatReads(visitor, OPEN_CELL);
      await choose(...cell);
      await expect(visitor.cell(...cell)).toHaveAccessibleName(/your secret|tu secreto/, { timeout: 2000 });
    }).toPass();
  }
  const secret = await cellThatReads(beto, /tu secreto/);
  await expect(ana.cell(...secret)).toHaveAccessibleName(/: miss by .Beto.$/);
  const thrown = async () => (await caro.sync()).view?.tallies.p2?.thrown;
  const before = await thrown();
  await beto.tap(...(await cellThatReads(beto, /despejada/)));
  await expect(beto.toast).toContainText('Huevo a salvo');
  expect(await thrown()).toBe(before);
  await beto.photograph('clues-phone');
  await ana.photograph('clues');
  await beto.expectNoScrolling();
  await ana.expectAccessible();

  const boards = await Promise.all([ana, beto].map(boardOf));
  await site.stop('SIGKILL');
  await site.start();
  for (const visitor of [ana, beto]) await visitor.page.reload();
  await expect.poll(() => Promise.all([ana, beto].map(boardOf))).toEqual(boards);

  const back = await site.join<EggsView>(caro.auth);
  while (await moveLikeABot(back));
  await expect(ana.page.locator('.round-report')).toContainText('Caro');
  await expect(ana.cell(...secret)).toHaveAccessibleName(/hidden around, miss by/);
  await beto.photograph('clues-report-phone');
});

test('a class of 30 plays in heats, and the big screen shows them all', async ({ site, visit }) => {
  const code = await site.createRoom({ mode: 'clues', ...QUICK });
  const pupils = [];
  for (let seat = 1; seat < 30; seat++) pupils.push(await site.join<EggsView>({ room: code, name: `Pupil ${seat}` }));
  const [host] = pupils;
  const ana = await (await visit(PHONE)).enter(`${site.url}r/${code}`, 'Ana');
  const screen = await visit(PROJECTOR);
  await screen.page.goto(`${site.url}w/${host.state.watchKey}`);
  await host.send('teams', { count: 2 });
  await host.send('start');
  await untilEggsMayFly(host);
  for (let egg = 0; egg < 9; egg++) await Promise.all(pupils.map(moveLikeABot));

  await expect(screen.page.getByRole('grid')).toHaveCount(5);
  await expect(ana.page.getByRole('grid')).toHaveCount(1);
  await expect(screen.page.locator('.egg-banner')).toHaveCount(0);
  await screen.expectNoScrolling();
  await screen.photograph('heats-screen');
  await ana.photograph('heats-phone');

  const { plaza } = (await (await site.join<EggsView>({ room: code, token: await ana.token() })).sync()).view;
  const mate = pupils.find(({ id }) => plaza.includes(id));
  while (await moveLikeABot(mate));
  await expect(ana.page.getByText('Others are finishing…')).toBeVisible();
  await expect(screen.page.getByRole('timer')).toHaveText(/0:[01]\d/);
});

test('Party’s specials take one tap or key, and a smear is wiped', async ({ site, visit }) => {
  const code = await site.createRoom({ mode: 'party', ...QUICK, rounds: 1, roundSeconds: 0 });
  const ana = await (await visit()).enter(`${site.url}r/${code}`, 'Ana');
  const beto = await (await visit(SPANISH_PHONE)).enter(`${site.url}r/${code}`, 'Beto');
  const [anaTwin, betoTwin] = await Promise.all(
    [ana, beto].map(async (it) => site.join<EggsView>({ room: code, token: await it.token() })),
  );
  await ana.press('Start');
  await untilEggsMayFly(anaTwin);
  /** Throws at one cell over and over, and spends any other special there, until this one is in hand. */
  const earn = async (twin: typeof anaTwin, wanted: string): Promise<void> => {
    for (let { view } = await twin.sync(); view.special !== wanted; { view } = await twin.sync()) {
      if (view.special === 'rotten')
        await twin.play('smear', { player: (await site.join({ room: code, name: 'Decoy' })).id });
      else await twin.throwAt(0, 0, view.special ? { egg: view.special } : {});
    }
  };

  await earn(anaTwin, 'rotten');
  await expect(ana.button(/Smear .(Beto|Decoy)/).first()).toBeVisible();
  await ana.photograph('party-rotten');
  await ana.button(/Smear .?Beto/).click();
  await expect(beto.page.getByRole('alert')).toContainText('te ensució');
  await beto.photograph('party-smear-phone');
  await expect(beto.page.locator('.smear')).toHaveCount(0);

  await earn(betoTwin, 'omelette');
  await expect(beto.page.locator('.reload')).toHaveText('Omelette');
  await beto.tap(7, 7);
  for (const [row, column] of [
    [6, 7],
    [7, 6],
    [7, 7],
    [7, 8],
    [8, 7],
  ]) {
    await expect(ana.cell(row, column)).not.toHaveAccessibleName(/not egged/);
  }
  await earn(anaTwin, 'spy');
  await expect(ana.page.locator('.reload')).toHaveText('Spy');
  await chooseByKeys(ana, 11, 3);
  await expect(ana.cell(10, 2)).toHaveAccessibleName(/cleared|your Spy saw/);
  await expect(beto.cell(10, 2)).toHaveAccessibleName(OPEN_CELL);
  await ana.photograph('party-spy');
});

test('Hide and seek is parked by finger and keys, and shows where only when asked', async ({ site, visit }) => {
  const code = await site.createRoom({ mode: 'hide', rounds: 1 });
  const ana = await (await visit()).enter(`${site.url}r/${code}`, 'Ana');
  const beto = await (await visit(SPANISH_PHONE)).enter(`${site.url}r/${code}`, 'Beto');
  const watcher = await site.join<EggsView>({ room: code, watch: true });
  const screen = await visit(PROJECTOR);
  await screen.page.goto(`${site.url}w/${watcher.state.watchKey}`);
  await ana.press('Start');

  await expect(async () => {
    await beto.press('Al azar');
    await beto.tap(...(await cellThatReads(beto, /tu Caguano/)));
    await beto.tap(5, 5);
    await expect(beto.cell(5, 5)).toHaveAccessibleName(/tu Caguano/, { timeout: 1000 });
    await expect(beto.cell(5, 6)).toHaveAccessibleName(/tu Caguano/, { timeout: 1000 });
  }).toPass();
  await beto.photograph('hide-parking-phone');
  await beto.press('Listo');
  for (const key of ['PageUp', 'Home', 'Space', 'PageDown', 'End', 'Space', 'PageUp', 'Home', 'Enter'])
    await ana.page.keyboard.press(key);

  await expect(ana.page.getByRole('heading', { name: 'Volley 1 of 7' })).toBeVisible();
  for (const visitor of [ana, beto, screen]) expect((await boardOf(visitor)).join()).not.toMatch(/Kromi|Caguano/);
  await Promise.all([
    (async () => {
      for (const column of [5, 6, 8]) await ana.tap(5, column);
    })(),
    (async () => {
      for (const row of [0, 3, 9]) await beto.tap(row, 0);
    })(),
  ]);
  await expect(screen.cell(5, 5)).toHaveAccessibleName(/parked by .Beto., disabled Caguano/);
  await expect(beto.page.locator('.finds')).toContainText('le dio a tu Caguano');
  await screen.photograph('hide-screen');
  await beto.photograph('hide-phone');
  await ana.page.getByLabel('Show my vehicles').check();
  await expect(ana.cell(1, 0)).toHaveAccessibleName(/your Kromi/);
  await ana.photograph('hide');
});
