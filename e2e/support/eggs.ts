import type { EggsView } from '@oscurilandia/core/games/eggs';
import { expect } from '@playwright/test';
import type { Player } from '../../tests/support/player.ts';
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
