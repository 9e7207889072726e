import { randomUUID } from 'node:crypto';
import { eggEveryCell } from './support/eggs.ts';
import type { Site } from './support/site.ts';
import { expect, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';
import { SPANISH_PHONE, Walker } from './support/walker.ts';

/** The widest that the page suggests. */
const NAMES = ['Gallina Rebelde', 'Cóndor Rebelde'];
const CLASSIC = { rounds: 2, reloadMs: 0, flightMs: 0 };
const TOKEN = randomUUID();
const TITLES = { eggs: 'Guerra de huevos', simplewars: 'Simplewars', tactics: 'Alpaca Emblem', karel: 'Karel' };

const MODES = [
  { name: 'simplewars', game: 'simplewars', options: {}, bots: 0 },
  { name: 'tactics', game: 'tactics', options: { turnSeconds: 0 }, bots: 6 },
  { name: 'karel', game: 'karel', options: {}, bots: 0 },
  ...['hide', 'clues', 'puzzle', 'party'].map((mode) => ({ name: mode, game: 'eggs', options: { mode }, bots: 2 })),
];

/** A room whose host is the walker, who can also act from this socket as a second tab would. */
async function roomOf(site: Site, game: string, options: object, bots: number) {
  const room = await site.createRoom(options, game);
  const host = await site.join<never>({ room, name: NAMES[0], token: TOKEN });
  await site.join({ room, name: NAMES[1] });
  for (let bot = 0; bot < bots; bot++) await host.send('addBot', { level: 'hard' });
  return { room, host, link: `${site.url}r/${room}` };
}

async function walk(ana: Visitor, rooms: string[]): Promise<Walker> {
  await ana.page.addInitScript(
    (stored) => {
      for (const [name, value] of Object.entries(stored))
        localStorage[`oscurilandia.${name}`] ??= JSON.stringify(value);
    },
    { token: TOKEN, name: NAMES[0], rooms },
  );
  return Walker.follow(ana);
}

test('every screen around a match fits a small phone: upright, sideways, with large text and in forced colours', async ({
  site,
  visit,
}) => {
  test.slow();
  const ana = await visit(SPANISH_PHONE);
  const { page } = ana;
  const { room, host, link } = await roomOf(site, 'eggs', CLASSIC, 0);
  for (let seat = 0; seat < 28; seat++) await site.join({ room, name: `Alumna ${seat}` });
  const walker = await walk(ana, []);
  await page.goto(link);
  await walker.look('door', 'form');
  await ana.press('Entrar a la sala');
  await host.send('teams', { count: 2 });
  await walker.look('lobby-teams', '.lobby');
  await walker.open('invite', /^Invitar /);
  await walker.open('menu', 'Menú', undefined, async () => {
    await walker.open('house-rules', 'Clase, nombres y más');
    await walker.open('sound', 'Sonido');
    await walker.open('handover', /otro dispositivo/, 'svg[role=img]:not(.icon)');
    await walker.open('seat', new RegExp(`Opciones de .${NAMES[1]}`));
  });
  await walker.open('figure', 'Tu personaje');
  await ana.press('Jugar una noche entera');
  await walker.open('playlist', 'Editar la lista');
  await host.send('playlist', { items: [] });
  await host.send('configure', { game: 'eggs', options: { ...CLASSIC, mode: 'classic' } });

  await host.send('teams', { count: 0 });
  await host.send('start');
  await walker.look('countdown', '.egg-banner');
  await eggEveryCell(host, 14);
  await walker.look('classic', '.leaderboard-rows');
  await eggEveryCell(host);
  await walker.look('round-report', '.round-report');
  await host.send('end');
  await page.reload();
  await walker.look('awards', '.results-details');
  await ana.press('Tabla');
  await walker.look('table', '.results-table');
  await walker.open('history', 'Partidas de la noche', '.past-matches', async () => {
    await page.locator('.past-matches button').first().click();
    await walker.look('past-match', 'dialog .replay-board');
  });

  await page.goto(`${site.url}w/${host.state.watchKey}/replay/1`);
  await walker.look('replay', '.replay-board');
  await page.goto(site.url);
  await walker.look('home', '.recent-rooms');
  await page.getByLabel('¿Tienes un código?').fill('zzz');
  await ana.press('Entrar');
  await walker.look('wrong-code', '.field-error');
  expect(walker.faults).toEqual([]);
});

test('so do the lobby, the match and the result of every mode', async ({ site, visit }) => {
  test.slow();
  const ana = await visit(SPANISH_PHONE);
  const { page } = ana;
  const lobby = await roomOf(site, 'eggs', {}, 1);
  const matches = [];
  for (const { name, game, options, bots } of MODES)
    matches.push({ name, ...(await roomOf(site, game, options, bots)) });
  const walker = await walk(
    ana,
    [lobby, ...matches].map(({ room }) => room),
  );
  // Their countdowns and their bots run while the lobbies are looked at.
  for (const { host } of matches) await host.send('start');

  await page.goto(lobby.link);
  for (const { name, game, options } of MODES) {
    await lobby.host.send('configure', { game, options });
    await expect(page.locator('.game-picker [data-chosen]')).toContainText(TITLES[game]);
    await page.evaluate(() => document.querySelector('details')?.setAttribute('open', ''));
    await walker.look(`${name}-lobby`, '.lobby');
    if (game === 'tactics') await walker.open('army', 'Cambiar ejército');
    if (game === 'karel') await walker.open('map-editor', /Editor de mapas|Mapa nuevo/);
  }

  for (const { name, host, link } of matches) {
    await page.goto(link);
    await walker.look(name, '[role=grid]');
    if (name === 'karel') {
      await page.getByRole('radio', { name: 'Programa' }).click();
      await walker.look('karel-program', '.cm-editor');
    }
    await host.send('end');
    await page.reload();
    await walker.look(`${name}-result`, '.results-details');
  }
  expect(walker.faults).toEqual([]);
});
