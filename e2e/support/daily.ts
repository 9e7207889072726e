import type { BotLevel } from '@oscurilandia/core';
import { soloOfBot } from '@oscurilandia/core/games/eggs';
import type { Visitor } from './visitor.ts';

const SIZE = 15;

export function eggsOfBot(seed: string, level: BotLevel): number[] {
  return soloOfBot(seed, level).recording.eggs.map(([, row, column]) => row * SIZE + column);
}

/** Hands the plaza that is on screen to a bot, up to its last egg. The answer throws that one by hand. */
export async function playUpToLastEgg(visitor: Visitor, seed: string, level: BotLevel): Promise<() => Promise<void>> {
  const eggs = eggsOfBot(seed, level);
  const last = eggs.pop() ?? 0;
  await visitor.cell(0, 0).waitFor();
  // As a second tab would.
  await visitor.page.evaluate(
    ({ seed, eggs }) => {
      const key = 'oscurilandia.plazas';
      const diary = JSON.parse(localStorage[key]).map((it) => (it.seed === seed ? { ...it, eggs } : it));
      localStorage[key] = JSON.stringify(diary);
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    { seed, eggs },
  );
  return () => visitor.tap(Math.floor(last / SIZE), last % SIZE);
}
