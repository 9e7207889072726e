import type { Ms } from '../../../../game.ts';
import type { Cell } from '../../../../grid/cell.ts';

/** In cells. */
export const LIMOUSINE_LENGTH = 3;
export const MOST_LIMOUSINE_HITS = 3;
export const LIMOUSINE_POINTS = 15;

/** One crossing of the plaza, along a row, from out of sight to out of sight. */
export interface Pass {
  row: number;
  /** 1 drives right, and -1 left. */
  heading: 1 | -1;
  from: Ms;
  to: Ms;
}

/** The pass under way, and the column of the limousine's middle, in which 7.5 is the middle of column 7. */
export function limousineAt(passes: readonly Pass[], size: number, now: Ms): (Pass & { middle: number }) | undefined {
  const pass = passes.find(({ from, to }) => now >= from && now < to);
  if (!pass) return undefined;
  const travelled = ((now - pass.from) / (pass.to - pass.from)) * (size + LIMOUSINE_LENGTH) - LIMOUSINE_LENGTH / 2;
  return { ...pass, middle: pass.heading === 1 ? travelled : size - travelled };
}

export function isOnLimousine(passes: readonly Pass[], size: number, { row, column }: Cell, now: Ms): boolean {
  const place = limousineAt(passes, size, now);
  return place?.row === row && Math.abs(place.middle - (column + 0.5)) <= LIMOUSINE_LENGTH / 2;
}
