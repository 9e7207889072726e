import type { EggsView } from '@oscurilandia/core/games/eggs';
import { suggestedNames } from '@oscurilandia/core/room';
import { eggEveryCell, moveLikeABot, untilEggsMayFly } from './support/eggs.ts';
import { expect, test } from './support/test.ts';
import { ON_A_PROJECTOR, Walker } from './support/walker.ts';

const CLASS = 30;
const FULL_ROOM = 50;
const QUICK = { rounds: 2, reloadMs: 0, flightMs: 0 };

test('a class of 30 in four teams can read the big screen, from the lobby to the table', async ({ site, visit }) => {
  const screen = await visit({ locale: 'es-CL', reducedMotion: 'reduce' });
  const walker = await Walker.follow(screen, ON_A_PROJECTOR);
  const room = await site.createRoom(QUICK);
  const longest = suggestedNames('es').toSorted((a, b) => b.length - a.length);
  const host = await site.join<EggsView>({ room, name: longest[0] });
  const others = await Promise.all(longest.slice(1, CLASS).map((name) => site.join<EggsView>({ room, name })));
  const play = async (options: object) => {
    await host.send('lobby');
    await host.send('configure', { game: 'eggs', options: { ...QUICK, ...options } });
    await host.send('start');
    await untilEggsMayFly(host);
    await Promise.all([host, ...others].map(moveLikeABot));
  };
  await host.send('teams', { count: 4 });
  await screen.page.goto(`${site.url}w/${host.state.watchKey}#${room}`);
  await walker.look('lobby', '.screen-invite');

  await host.send('lock', { locked: true });
  await expect(screen.page.locator('.invite')).toContainText('cerrada');
  await expect(screen.page.locator('.invite :is(h2, .qr)')).toHaveCount(0);
  await host.send('lock', { locked: false });

  await play({ mode: 'classic' });
  await walker.look('classic', '.leaderboard-more');
  expect(await screen.leaderboard.count()).toBeGreaterThanOrEqual(8);
  await eggEveryCell(host);
  await walker.look('round-report', '.round-report', '.round-report');
  await host.send('end');
  await screen.page.reload();
  await walker.look('awards', '.awards');
  await screen.press('Tabla');
  await walker.look('table', '.results-table');

  await play({ mode: 'lookouts' });
  await walker.look('lookouts', '.lookouts-status');
  await host.send('end');
  await screen.page.reload();
  await walker.look('lookouts-result', '.results-details');

  await play({ mode: 'puzzle' });
  await walker.look('puzzle', '.cartons');
  await host.send('end');
  await screen.page.reload();
  await screen.page.locator('.results-details').waitFor();
  // One egg each may earn no award, and then the table stands alone.
  if (await screen.button('Tabla').isVisible()) await screen.press('Tabla');
  await walker.look('puzzle-table', '.results-table');
  await host.send('configure', { game: 'karel', options: { liveBoards: true } });
  await host.send('start');
  await walker.look('karel', '.karel-live');
  await host.send('end');
  await host.send('configure', { game: 'karel', options: { stages: [1, 2, 3, 4, 5, 6] } });
  await host.send('start');
  await walker.look('karel-lesson', '.karel-class');
  await host.send('end');

  others.push(
    ...(await Promise.all(longest.slice(CLASS, FULL_ROOM).map((name) => site.join<EggsView>({ room, name })))),
  );
  await play({ mode: 'clues' });
  await walker.look('nine-plazas', '.plazas[data-count="9"] .name');
  expect(walker.takeFaults()).toEqual([]);
});
