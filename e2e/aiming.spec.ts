import type { EggsView } from '@oscurilandia/core/games/eggs';
import type { Page } from '@playwright/test';
import type { Player } from '../tests/support/player.ts';
import { matchWith, throwEgg } from './support/eggs.ts';
import { expect, LAPTOP, LIVELY_LAPTOP, LIVELY_PHONE, PHONE, test } from './support/test.ts';

type Point = { x: number; y: number };

async function eggedCells(host: Player<EggsView>): Promise<number[][] | undefined> {
  return (await host.sync()).view?.splats.map(([, row, column]) => [row, column]);
}

/** Where the paving is really drawn, from the canvas's own pixels. */
function drawnPlaza(page: Page) {
  return page
    .locator('canvas[data-units=cells]')
    .first()
    .evaluate(async (canvas: HTMLCanvasElement) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { width, height } = canvas;
      const alphas = (x: number, y: number, across: number, down: number) => [
        ...(canvas
          .getContext('2d')
          ?.getImageData(x, y, across, down)
          .data.filter((_, at) => at % 4 === 3) ?? []),
      ];
      const [row, column] = [alphas(0, height >> 1, width, 1), alphas(width >> 1, 0, 1, height)];
      const box = canvas.getBoundingClientRect();
      const devicePixels = row.filter((alpha) => alpha > 127).length;
      return {
        x: box.left + row.findIndex((alpha) => alpha > 127) / devicePixelRatio,
        y: box.top + column.findIndex((alpha) => alpha > 127) / devicePixelRatio,
        cell: devicePixels / 15 / devicePixelRatio,
        isSharp: devicePixels % 15 === 0 && Math.abs(box.width * devicePixelRatio - width) < 0.1,
      };
    });
}

async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

for (const deviceScaleFactor of [1, 2.625, 3]) {
  test(`a tap near a cell's edge hits that cell at pixel ratio ${deviceScaleFactor}`, async ({ site, visit }) => {
    const ana = await visit({ ...PHONE, deviceScaleFactor });
    const { host } = await matchWith(site, ana);
    await throwEgg(ana, 7, 7);
    const expected = [[7, 7]];
    const tapCorners = async (row: number) => {
      const { x, y, cell, isSharp } = await drawnPlaza(ana.page);
      expect(isSharp).toBe(true);
      await ana.page.touchscreen.tap(x + 1, y + row * cell + 1);
      await ana.page.touchscreen.tap(x + 15 * cell - 1, y + (15 - row) * cell - 1);
      expected.push([row, 0], [14 - row, 14]);
      await expect.poll(() => eggedCells(host)).toEqual(expected);
    };
    await tapCorners(0);
    await ana.page.setViewportSize({ width: 640, height: 360 });
    await tapCorners(1);
    await ana.photograph('match-landscape');
    await ana.page.evaluate(() => {
      document.body.style.paddingBottom = '200px';
      scrollTo(0, 37);
    });
    await tapCorners(2);
  });
}

test('a finger can correct its aim or slide off to cancel, and two thumbs both count', async ({ site, visit }) => {
  const ana = await visit(PHONE);
  const { host } = await matchWith(site, ana);
  await throwEgg(ana, 7, 7);
  const { x, y, cell } = await drawnPlaza(ana.page);
  const at = (row: number, column: number) => ({ x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell });
  const touch = await fingers(ana.page);
  await touch('touchStart', at(2, 2));
  await touch('touchMove', at(17, 2));
  await touch('touchEnd');
  await touch('touchStart', at(8, 4));
  await touch('touchMove', at(8, 7));
  await ana.photograph('aim-phone');
  await touch('touchEnd');
  await touch('touchStart', at(12, 1));
  await touch('touchStart', at(12, 1), at(12, 13));
  await touch('touchEnd');
  await expect
    .poll(() => eggedCells(host))
    .toEqual([
      [7, 7],
      [8, 7],
      [12, 1],
      [12, 13],
    ]);
});

test('two fingers pinch and pan the large plaza, and then one pans it, without throwing', async ({ site, visit }) => {
  const ana = await visit(LIVELY_PHONE);
  const { host } = await matchWith(site, ana, { size: 30 });
  await throwEgg(ana, 0, 0);
  await ana.photograph('large-phone');
  const boxOf = async () => (await ana.cell(15, 15).boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const before = await boxOf();
  const pair = (spread: number, shift: number) => [-spread, spread].map((dx) => ({ x: 190 + dx + shift, y: 270 }));
  const touch = await fingers(ana.page);
  await touch('touchStart', ...pair(30, 0));
  await touch('touchMove', ...pair(90, 0));
  await expect.poll(async () => (await boxOf()).width / before.width).toBeCloseTo(3, 0);
  const zoomed = await boxOf();
  await touch('touchMove', ...pair(90, -50));
  await touch('touchEnd');
  await expect.poll(async () => Math.round(((await boxOf()).x - zoomed.x) / 10)).toBe(-5);
  const panned = await boxOf();
  await touch('touchStart', { x: 150, y: 270 });
  await touch('touchMove', { x: 200, y: 270 });
  await touch('touchEnd');
  await expect.poll(async () => Math.round(((await boxOf()).x - panned.x) / 10)).toBe(5);
  await throwEgg(ana, 15, 15);
  expect(await eggedCells(host)).toEqual([
    [0, 0],
    [15, 15],
  ]);
  await ana.photograph('zoomed-phone');
});

test('a whole match can be played by keyboard alone, and is read out', async ({ site, visit }) => {
  const { page } = await visit();
  const tabTo = async (name: string) => {
    const isFocused = () => page.evaluate((text) => document.activeElement?.textContent?.trim() === text, name);
    await expect(page.getByRole('button', { name }).last()).toBeVisible();
    for (let presses = 0; presses < 60 && !(await isFocused()); presses++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  const code = await site.createRoom({ rounds: 1, roundSeconds: 12 });
  await page.goto(`${site.url}r/${code}`);
  await tabTo('Join the room');
  await tabTo('Start');
  const spoken = page.locator('[role=log][aria-live=polite]');
  await expect(spoken).toContainText('Round 1 of 1. Throw!');
  await expect(page.getByRole('grid')).toBeFocused();
  for (const key of ['PageUp', 'End', 'ArrowDown', 'Shift+ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(spoken).toContainText(/Miss\.|hit: \d/);
  const active = await page.getByRole('grid').getAttribute('aria-activedescendant');
  await expect(page.locator(`[id="${active}"]`)).toHaveAccessibleName(/^L2: (miss|.* hit|disabled)/);

  // Which it is depends on whether that one egg scored.
  await expect(page.getByRole('heading', { name: /Match over|No contest/ })).toBeFocused({ timeout: 40_000 });
  await tabTo('Rematch');
  await expect(page.getByRole('grid')).toBeFocused();
});

test('the countdown, clock and reload are right on a device whose date is ten minutes off', async ({ site, visit }) => {
  const ana = await visit(LAPTOP);
  await ana.page.addInitScript(() => {
    const realNow = Date.now;
    Date.now = () => realNow() + 600_000;
  });
  const { host } = await matchWith(site, ana, { roundSeconds: 180, reloadMs: 1500, flightMs: 400 });
  for (const column of [0, 1, 2]) await throwEgg(ana, 0, column);
  await host.send('pause');
  const { view, now } = await host.sync();
  const shown = async () => {
    const [minutes, seconds] = (await ana.page.getByRole('timer').innerText()).split(':').map(Number);
    return (minutes ?? 0) * 60 + (seconds ?? 0);
  };
  await expect.poll(shown).toBe(Math.ceil(((view?.endsAt ?? 0) - now) / 1000));
});

test('the egg leaves on the tap, and no frame is drawn while nothing moves', async ({ site, visit }) => {
  const ana = await visit(LIVELY_LAPTOP);
  await ana.page.clock.install();
  await ana.page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      document.body.dataset.draws = `${Number(document.body.dataset.draws ?? 0) + 1}`;
      clearRect.apply(this, area);
    };
  });
  const drawsOver = async (ms: number) => {
    const count = async () => Number(await ana.page.locator('body').getAttribute('data-draws'));
    const before = await count();
    await ana.page.clock.runFor(ms);
    return (await count()) - before;
  };
  const { host } = await matchWith(site, ana, { roundSeconds: 180, reloadMs: 1500, flightMs: 5000 });
  await expect(ana.page.locator('.egg-banner')).toHaveCount(0);
  await ana.tap(2, 2);
  await expect(ana.page.locator('.reload')).toHaveText('In the air');
  expect(await drawsOver(100)).toBeGreaterThan(3);
  await expect.poll(() => eggedCells(host)).toEqual([[2, 2]]);
  await expect(ana.page.locator('.reload')).not.toHaveText('In the air');
  await ana.page.clock.runFor(2000);
  expect(await drawsOver(3000)).toBe(0);
});
