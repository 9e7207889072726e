import type { EggsView } from '@oscurilandia/core/games/eggs';
import { resultPath } from '../apps/web/src/daily/plaza-link.ts';
import plazas from '../apps/web/src/march/march-plazas.json' with { type: 'json' };
import type { Player } from '../tests/support/player.ts';
import { eggsOfBot, playUpToLastEgg } from './support/daily.ts';
import { eggEveryCell, moveLikeABot, untilEggsMayFly } from './support/eggs.ts';
import { expect } from './support/test.ts';
import { lookAtResult, lookAtTableAndBoard, NAMES, roomOf, test } from './support/walk.ts';

// Each screen is looked at on a small phone: on its side, with large text in forced colours, 320 px wide, and in a
// made-up language with long words. SCREEN_LANGUAGE names a language to see them all in.

const QUICK = { rounds: 2, reloadMs: 0, flightMs: 0 };

test('the walk reports each kind of fault', async ({ site, ana, walker }) => {
  await ana.page.goto(site.url);
  await ana.button('Silenciar').click();
  await ana.page.addStyleTag({
    content: `
      .poster-art p { font-size: 11px !important }
      .home-doors { max-height: 4rem; overflow: auto }
      .poster-bar { z-index: 9; width: 90vw; height: 100vh; align-items: start; background: red; pointer-events: none }
      .poster-art p { width: 2rem; overflow-wrap: anywhere }
      .poster-art h1 { width: 5rem; overflow: hidden }
      .poster-bar > * { min-height: 0 !important; height: 1.5rem !important }
      @media (orientation: landscape) { .poster-bar { top: -9rem !important } }
      @media (forced-colors: active) { [aria-pressed] { outline: none !important } }`,
  });
  await walker.look('spoilt', '.home-doors');
  const kinds = walker.takeFaults().map((fault) => fault.split(': ', 2).join(': '));
  expect(kinds).toEqual(
    expect.arrayContaining([
      'spoilt, portrait: small text',
      'spoilt, portrait: clipped text',
      'spoilt, narrow: hidden text',
      'spoilt, narrow: broken word',
      expect.stringMatching(/^spoilt, narrow: covered text, under .* poster-bar$/),
      'spoilt, portrait: small target',
      'spoilt, landscape: unreachable',
      'spoilt, large-text: state does not show',
    ]),
  );
});

test('a class’s evening fits a small phone, from the door to the replay', async ({ site, ana, walker }) => {
  const { page } = ana;
  const { room, host, guest, link } = await roomOf(site, 'eggs', QUICK);
  for (let seat = 0; seat < 28; seat++) await site.join({ room, name: `Alumna ${seat}` });
  await page.goto(link);
  await walker.look('door', 'form');
  await ana.press('Entrar a la sala');
  await host.send('teams', { count: 2 });
  await walker.look('lobby-teams', '.roster .crest');
  await walker.open('invite', /^Invitar /);
  await walker.open('menu', 'Menú', undefined, async () => {
    await walker.open('house-rules', 'Clase, nombres y más');
    await walker.open('sound', 'Sonido');
    await walker.open('handover', /otro dispositivo/, '.qr');
    await walker.open('seat', new RegExp(`Opciones de .${NAMES[1]}`));
  });
  await walker.open('figure', 'Tu personaje', '.figure-mirror');
  await ana.press('Cambiar');
  await walker.look('match-picker', '.match-cards[data-more]');
  await ana.press('Jugar una noche entera');
  await walker.open('playlist', 'Editar la lista');

  await host.send('configure', { game: 'eggs', options: { ...QUICK, mode: 'classic' } });
  await host.send('start');
  await walker.look('countdown', '.egg-match');
  await eggEveryCell(host, 3);
  await walker.look('classic', '.leaderboard-more');
  await walker.open('standings', /más$/);
  await host.send('pause');
  await walker.look('paused', '.paused', '.paused');
  await host.send('resume');
  await eggEveryCell(host);
  await walker.look('round-report', '.round-report', '.round-report');
  await lookAtResult(walker, ana, host, 'classic');
  await lookAtTableAndBoard(walker, ana, 'classic');
  await walker.open('history', 'Partidas de la noche', '.past-matches', async () => {
    await page.locator('.past-matches button').first().click();
    await walker.look('past-match', 'dialog .replay-board');
  });
  await host.send('makeHost', { player: guest.id });
  await guest.send('lobby');
  await walker.look('guest-lobby', '.lobby[data-role=guest]');

  await guest.send('configure', { game: 'eggs', options: { mode: 'clues' } });
  await guest.send('start');
  await page.goto(`${site.url}w/${host.state.watchKey}/replay/1`);
  await walker.look('replay', '.replay-board');
  await page.goto(`${site.url}w/${host.state.watchKey}`);
  await walker.look('heats-watched', '.plazas');
  await page.goto(site.url);
  await walker.look('home', '.home-doors');
  await walker.open('your-rooms', /^Jugar con amigos/, '.recent-rooms');
  await page.getByLabel('¿Tienes un código?').fill('zzz');
  await ana.press('Entrar');
  await ana.press('Entrar a la sala');
  await walker.look('wrong-code', '.field-error');
});

test('so does each mode of the egg battle', async ({ site, ana, walker }) => {
  const modes = {
    async clues(host: Player<EggsView>) {
      await untilEggsMayFly(host);
      for (let egg = 0; egg < 12; egg++) await moveLikeABot(host);
      await walker.look('clues', '.leaderboard-rows');
    },
    async puzzle(host: Player<EggsView>) {
      await untilEggsMayFly(host);
      for (let egg = 0; egg < 12; egg++) await moveLikeABot(host);
      await walker.look('puzzle', '.carton');
    },
    async hide(host: Player<EggsView>, guests: Player<EggsView>[]) {
      await walker.look('hide-parking', '.parking');
      for (const player of [host, ...guests]) await moveLikeABot(player);
      // Each finds the vehicles of the one before.
      const views = await Promise.all([host, ...guests].map((player) => player.sync()));
      for (const [seat, player] of [host, ...guests].entries()) {
        const cells = views.at(seat - 1)?.view.parked.map(({ row, column }) => ({ row, column }));
        await player.play('aim', { deal: views[0]?.deal, cells });
      }
      await walker.look('hide-finds', '.finds li');
    },
    async party(host: Player<EggsView>) {
      await untilEggsMayFly(host);
      for (let { view } = await host.sync(); view.special !== 'rotten'; { view } = await host.sync())
        await host.throwAt(0, 0, view.special ? { egg: view.special } : {});
      await walker.look('party', '.pocket');
      while (await moveLikeABot(host));
      await host.send('next');
      await walker.look('party-limousine', 'h3.pocket');
    },
  };
  const { room, host, guest, link } = await roomOf(site, 'eggs', {});
  const guests = [
    guest,
    ...(await Promise.all(['Caro', 'Dani', 'Eli'].map((name) => site.join<never>({ room, name })))),
  ];
  await ana.enter(link);
  for (const [mode, play] of Object.entries(modes)) {
    await host.send('lobby');
    await host.send('configure', { game: 'eggs', options: { ...QUICK, mode, rounds: 1 } });
    await walker.open(`${mode}-settings`, 'Ajustes', 'fieldset ~ fieldset');
    await host.send('start');
    await play(host, guests);
    await lookAtResult(walker, ana, host, mode);
  }
});

test('so does the daily plaza', async ({ site, ana, walker }) => {
  await ana.page.goto(`${site.url}daily`);
  await walker.look('daily-door', '.daily');
  await ana.press('Jugar');
  await walker.look('daily-lesson', '.lesson');
  await ana.press('Saltar');
  await walker.look('daily', '[role=grid]');
  const [{ seed }] = await ana.page.evaluate(() => JSON.parse(localStorage['oscurilandia.plazas']));
  await (await playUpToLastEgg(ana, seed, 'easy'))();
  await walker.look('daily-result', '.daily-fleet');
  await walker.open('daily-review', 'Repasar mis huevos', '.review-key');
  await walker.open('daily-calendar', 'Plazas anteriores', '.calendar');
  await ana.page.goto(site.url + resultPath(seed, NAMES[1], eggsOfBot(seed, 'hard')));
  await walker.look('daily-duel', '.duel');
  await ana.page.goto(`${site.url}carry`);
  await walker.look('carry', '.qr');
});

test('so does Simplewars', async ({ site, ana, walker }) => {
  const { host, link } = await roomOf(site, 'simplewars', { turnSeconds: 120 });
  await ana.enter(link);
  await walker.look('simplewars-lobby', '.simplewars-sides');
  await host.send('start');
  await walker.look('simplewars', '[role=grid]');
  await ana.press('Reaccionar');
  await walker.look('reactions', '.reactions[data-open]', '.reactions');
  await lookAtResult(walker, ana, host, 'simplewars');
  await lookAtTableAndBoard(walker, ana, 'simplewars');
  await site.stop('SIGKILL');
  await walker.look('reconnecting', '.connection[data-link=offline]', '.connection');
});

test('so does Alpaca Emblem', async ({ site, ana, walker }) => {
  const { host, guest, link } = await roomOf(site, 'tactics', { seed: 'andes', turnSeconds: 0 });
  await ana.enter(link);
  await walker.look('tactics-lobby', '.tactics-muster');
  await walker.open('army', 'Cambiar ejército');
  await host.send('start');
  const { deal } = await host.sync();
  await host.play('move', { deal, unit: 1, to: { row: 2, column: 2 } });
  await host.play('endTurn', { deal });
  await guest.play('move', { deal, unit: 9, to: { row: 4, column: 4 } });
  await guest.play('endTurn', { deal });
  await expect(ana.cell(4, 4)).not.toHaveAccessibleName(/vacía/);
  await expect(ana.button('Terminar')).toBeEnabled();
  await ana.tap(2, 2);
  await walker.look('tactics-unit', '.tactics-items');
  await ana.tap(4, 4);
  await walker.look('tactics-forecast', '.tactics-forecast');
  await lookAtResult(walker, ana, host, 'tactics');
  await lookAtTableAndBoard(walker, ana, 'tactics');

  await host.send('lobby');
  for (let bot = 0; bot < 6; bot++) await host.send('addBot', { level: 'easy' });
  await host.send('start');
  await walker.look('tactics-eight', '[role=grid]');
});

test('so does Karel', async ({ site, ana, walker }) => {
  const { host, link } = await roomOf(site, 'karel', { liveBoards: true });
  await ana.enter(link);
  await walker.look('karel-lobby', '.karel-stage-card');
  await walker.open('map-editor', 'Editor de mapas');
  await host.send('start');
  await walker.look('karel', '.karel-pad');
  await walker.open('karel-help', 'Ayuda');
  await ana.page.getByRole('radio', { name: 'Programa' }).click();
  await walker.look('karel-program', '.cm-editor');
  await ana.page.locator('.cm-content').fill('move(5); pickRock()');
  await ana.press('Ejecutar');
  await host.until(({ players }) => players[0].score > 0);
  await ana.page.goto(`${site.url}w/${host.state.watchKey}`);
  await walker.look('karel-watched', '.karel-live');
  await lookAtResult(walker, ana, host, 'karel');
  await lookAtTableAndBoard(walker, ana, 'karel');
});

test('so does Lookouts', async ({ site, ana, walker }) => {
  const { host, guest, link } = await roomOf(site, 'eggs', { mode: 'lookouts', flightMs: 0 });
  await ana.enter(link);
  await host.send('start');
  await untilEggsMayFly(host);
  await walker.look('lookouts', '.lookouts-status');
  for (let egg = 0; egg < 6; egg++) await Promise.all([host, guest].map(moveLikeABot));
  await lookAtResult(walker, ana, host, 'lookouts');
  await lookAtTableAndBoard(walker, ana, 'lookouts');
});

test('so does the March', async ({ site, ana, walker }) => {
  await ana.page.goto(`${site.url}march`);
  await walker.look('march-map', '.march-map');
  await ana.page.getByRole('link', { name: 'En marcha' }).click();
  await walker.look('march-first', '.march-words');
  for (const { index } of plazas[0].rows.join('').matchAll(/[KCT]/g))
    await ana.page.getByRole('grid').locator('td').nth(index).tap();
  await walker.look('march-won', '.march-verdict');
  await ana.press('Siguiente plaza');
  await ana.press('Ayuda');
  await ana.press('¿Por qué?');
  await walker.look('march-hint', '.march-words');
});

test('so does a Karel lesson, for a pupil and then for the teacher', async ({ site, ana, walker }) => {
  const { host, guest, link } = await roomOf(site, 'karel', { stages: [1, 4] });
  await ana.enter(link);
  await walker.look('lesson-lobby', '.karel-run');
  await host.send('makeHost', { player: guest.id });
  await guest.send('pick', { plays: false });
  await guest.send('start');
  await walker.look('pupil', '.karel-taught');
  await walker.open('pupil-path', /^0 de 2 /);
  await ana.page.locator('.cm-content').fill('move(4); pickRock()');
  await ana.press('Ejecutar');
  await walker.look('pupil-cleared', '.karel-taught > button');
  await guest.send('end');
  await walker.look('pupil-report', '.karel-report');

  await guest.send('lobby');
  await guest.send('pick', { plays: true });
  await guest.send('makeHost', { player: host.id });
  await host.send('pick', { plays: false });
  await host.send('start');
  await ana.page.locator('.karel-grid').waitFor();
  for (const source of ['move()', 'mvoe()', 'pickRock()']) await guest.play('run', { source });
  await walker.look('teacher', '.karel-stuck button');
  await ana.page.locator('.karel-stuck button').click();
  await walker.look('marking', '.karel-marking');
});
