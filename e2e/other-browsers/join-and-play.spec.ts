import type { Cell } from '@oscurilandia/core';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import type { KarelView } from '@oscurilandia/core/games/karel';
import type { SimplewarsView } from '@oscurilandia/core/games/simplewars';
import type { TacticsView } from '@oscurilandia/core/games/tactics';
import type { Player } from '../../tests/support/player.ts';
import { untilEggsMayFly } from '../support/eggs.ts';
import { expect, test } from '../support/test.ts';
import { DrivenBrowser } from '../support/webdriver.ts';

const cell = ({ row, column }: Cell) => `[role=grid] tr:nth-child(${row + 1}) td:nth-child(${column + 1})`;
const viewOf = async <View>(host: Player<View>) => (await host.sync()).view as View;

/** The browser has the second seat, and the server is the judge of whether its move was made. */
const GAMES = {
  eggs: {
    options: { reloadMs: 0 },
    async play(browser: DrivenBrowser, host: Player<EggsView>) {
      await untilEggsMayFly(host);
      await expect(async () => {
        await browser.click(cell({ row: 2, column: 11 }));
        expect((await viewOf(host)).board[2][11]).toBe('H');
      }).toPass({ timeout: 15_000 });
    },
  },
  simplewars: {
    options: {},
    async play(browser: DrivenBrowser, host: Player<SimplewarsView>) {
      const first = await viewOf(host);
      if (first.turn === host.id) await host.play('move', first.moves[0]);
      const [move] = (await viewOf(host)).moves;
      await expect.poll(() => browser.evaluate(() => document.body.textContent)).toContain('Your turn');
      for (const place of [move.from, move.to]) await browser.click(cell(place));
      await expect.poll(async () => (await viewOf(host)).history.at(-1)).toMatchObject({ player: 'p2', ...move });
    },
  },
  tactics: {
    options: { turnSeconds: 0 },
    async play(browser: DrivenBrowser, host: Player<TacticsView>) {
      if ((await viewOf(host)).turn === host.id) await host.play('endTurn');
      const { round } = await viewOf(host);
      await browser.press('End turn');
      await expect.poll(() => viewOf(host)).not.toMatchObject({ turn: 'p2', round });
    },
  },
  karel: {
    options: { map: '>.o' },
    async play(browser: DrivenBrowser, host: Player<KarelView>) {
      await browser.type('.cm-content', 'move(2); pickRock()');
      await browser.press('Run');
      await expect.poll(async () => (await host.sync()).players[1].score).toBe(1);
    },
  },
};

for (const engine of ['firefox', 'webKit'] as const) {
  test(`someone joins each game and makes a move in ${engine}`, async ({ scope, site }) => {
    test.slow();
    const browser = await DrivenBrowser[engine](scope);
    for (const [game, { options, play }] of Object.entries(GAMES)) {
      await test.step(game, async () => {
        const room = await site.createRoom(options, game);
        const host = await site.join<never>({ room, name: 'Host' });
        await browser.goto(`${site.loopbackUrl}/r/${room}`);
        await browser.evaluate(() => {
          const note = (error: unknown) => document.body.setAttribute('data-error', String(error));
          addEventListener('error', ({ message }) => note(message));
          addEventListener('unhandledrejection', ({ reason }) => note(reason));
        });
        await browser.press('Join the room');
        await host.until(({ players }) => players[1]?.connected);
        await host.send('start');
        await play(browser, host);
        await browser.photograph(`${engine}-${game}`);

        const seen = await browser.evaluate(() => {
          const canvas = document.querySelector<HTMLCanvasElement>('canvas[data-units=cells]');
          const middle = canvas?.getContext('2d')?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
          return { error: document.body.dataset.error ?? null, isDrawn: middle?.data[3] === 255 };
        });
        expect(seen).toEqual({ error: null, isDrawn: true });
      });
    }
  });
}
