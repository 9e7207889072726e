import type { Cell } from '@oscurilandia/core';
import { between } from './motion.ts';
import { palette } from './palette.ts';
import { type Context, line, placed, shape } from './pen.ts';

/** The point `progress` of the way along a path of two cells or more, and the direction there, in radians. */
export function along(path: readonly Cell[], progress: number): Cell & { heading: number } {
  const steps = progress * (path.length - 1);
  const step = Math.min(Math.floor(steps), path.length - 2);
  const [from, to] = path.slice(step) as [Cell, Cell];
  return {
    row: between(from.row, to.row, steps - step),
    column: between(from.column, to.column, steps - step),
    heading: Math.atan2(to.row - from.row, to.column - from.column),
  };
}

/** An arrow along a path of neighbouring cells. */
export function drawRoute(ctx: Context, path: readonly Cell[]): void {
  const steps = path.slice(1).map((to, index) => {
    const from = path[index] as Cell;
    return { x: to.column + 0.5, y: to.row + 0.5, turn: Math.atan2(to.row - from.row, to.column - from.column) };
  });
  for (const step of steps) placed(ctx, step, () => line(ctx, 'M-1 0H0', palette.ink, 0.17));
  for (const step of steps) placed(ctx, step, () => line(ctx, 'M-1 0H0', '#fff', 0.1));
  const last = steps.at(-1);
  if (last) placed(ctx, last, () => shape(ctx, 'M-.12-.19L.18 0L-.12.19Z', '#fff', 0.04));
}
