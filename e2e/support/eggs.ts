import { allCells, Random } from '@oscurilandia/core';
import { type EggsView, eggs } from '@oscurilandia/core/games/eggs';
import { expect } from '@playwright/test';
import type { Player } from '../../tests/support/player.ts';
import type { Site } from './site.ts';
import type { Visitor } from './visitor.ts';

export async function untilEggsMayFly(player: Player<EggsView>): Promise<void> {
  await expect
    .poll(async () => {
      const { view, now } = await player.sync();
      return view !== null && view.endedAt === null && now >= view.opensAt;
    })
    .toBe(true);
}

/** Waits out the countdown and the reload as the page shows them, throws, and waits for the mark. */
export async function throwEgg(visitor: Visitor, row: number, column: number): Promise<void> {
  await expect(visitor.page.locator('.reload')).toHaveAttribute('data-stage', 'ready');
  await expect(visitor.page.locator('.egg-banner')).toHaveCount(0);
  await visitor.tap(row, column);
  await expect(visitor.cell(row, column)).not.toHaveAccessibleName(/not egged|sin huevo/);
}

/** The board as the page reads it out, in the form of `view.board` while vehicles are hidden. */
export function boardShownTo({ page }: Visitor): Promise<string[]> {
  return page
    .locator('[role=grid] tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) => (/not egged|sin huevo/.test(cell.ariaLabel ?? '') ? '.' : 'H')).join(''),
      ),
    );
}

export async function scoresShownTo(visitor: Visitor): Promise<Record<string, number>> {
  const rows = await visitor.leaderboard.evaluateAll((items) =>
    items.map((item) => [item.querySelector('.name')?.textContent, Number(item.querySelector('strong')?.textContent)]),
  );
  return Object.fromEntries(rows);
}

/** Ends a round that has no reload. */
export async function eggEveryCell(player: Player<EggsView>, rows?: number): Promise<void> {
  await untilEggsMayFly(player);
  const size = player.state.view?.options.size ?? 0;
  await Promise.all(
    allCells({ rows: rows ?? size, columns: size }).map(({ row, column }) => player.throwAt(row, column)),
  );
}

/** A running match that the visitor plays in, hosted from a socket. */
export async function matchWith(site: Site, visitor: Visitor, options: object = {}, url = site.url) {
  const code = await site.createRoom({ rounds: 1, roundSeconds: 0, reloadMs: 0, flightMs: 0, ...options });
  const host = await site.join<EggsView>({ room: code, name: 'Host' });
  await visitor.enter(`${url}r/${code}`, 'Ana');
  await host.send('start');
  await untilEggsMayFly(host);
  return { code, host };
}

/** Makes the move that a Normal bot would, at once. False if it would make none. */
export async function moveLikeABot(player: Player<EggsView>): Promise<boolean> {
  const { you, view, now, deal } = await player.sync();
  const plan =
    you && view && eggs.bot?.(you, view, 'normal', { now, random: new Random(`${you} ${view.splats.length}`) });
  if (plan) await player.send(plan.command.type, { ...plan.command, deal });
  return Boolean(plan);
}

/** The first cell that the page reads out like this. */
export async function cellThatReads({ page }: Visitor, words: RegExp): Promise<[row: number, column: number]> {
  const names = await page.locator('[role=grid] td').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  const [, letter = '', number] = /^([A-Z])(\d+):/.exec(names.find((name) => words.test(name)) ?? '') ?? [];
  expect(number, `a cell that reads ${words}`).toBeDefined();
  return [Number(number) - 1, letter.charCodeAt(0) - 'A'.charCodeAt(0)];
}

/** Moves the board's cursor with the keys alone, and presses Enter. */
export async function chooseByKeys({ page }: Visitor, row: number, column: number): Promise<void> {
  const keys = ['PageUp', 'Home', ...Array(row).fill('ArrowDown'), ...Array(column).fill('ArrowRight'), 'Enter'];
  for (const key of keys) await page.keyboard.press(key);
}
