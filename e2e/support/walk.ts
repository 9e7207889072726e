import { randomUUID } from 'node:crypto';
import type { Player } from '../../tests/support/player.ts';
import type { Site } from './site.ts';
import { test as base, expect } from './test.ts';
import type { Visitor } from './visitor.ts';
import { SPANISH_PHONE, Walker } from './walker.ts';

/** The widest that the page suggests. */
export const NAMES = ['Gallina Rebelde', 'Cóndor Rebelde'];
const TOKEN = randomUUID();

export const test = base.extend<{ ana: Visitor; walker: Walker }>({
  ana: async ({ visit }, use) => {
    const ana = await visit(SPANISH_PHONE);
    await ana.page.addInitScript(
      (stored) => {
        for (const [name, value] of Object.entries(stored))
          localStorage[`oscurilandia.${name}`] ??= JSON.stringify(value);
      },
      { token: TOKEN, name: NAMES[0] },
    );
    await use(ana);
  },
  walker: async ({ ana }, use) => {
    const walker = await Walker.follow(ana);
    await use(walker);
    expect(walker.takeFaults()).toEqual([]);
  },
});

/** A room whose host is Ana, who can also act from this socket as a second tab would. */
export async function roomOf(site: Site, game: string, options: object) {
  const room = await site.createRoom(options, game);
  const host = await site.join<never>({ room, name: NAMES[0], token: TOKEN });
  const guest = await site.join<never>({ room, name: NAMES[1] });
  return { room, host, guest, link: `${site.url}r/${room}` };
}

/** A reload skips the podium's suspense. */
export async function lookAtResult(walker: Walker, ana: Visitor, host: Player, name: string): Promise<void> {
  await host.send('end');
  await ana.page.reload();
  await walker.look(`${name}-result`, '.results-details');
}

export async function lookAtTableAndBoard(walker: Walker, ana: Visitor, name: string): Promise<void> {
  if (await ana.button('Tabla').isVisible()) await ana.press('Tabla');
  await walker.look(`${name}-table`, '.results-table');
  await ana.press('Ver el tablero');
  await walker.look(`${name}-last-board`, '.to-results');
  await ana.press('Resultados');
}
