import { allCells } from '@oscurilandia/core';
import { areLinked, type Field } from '@oscurilandia/core/games/tactics';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, scatter } from '../../../art/pen.ts';

const GRASS = ['#e3ecb4', '#d3e29c'] as const;
const BLADE = '#b3c974';
const STONE = '#6d68a8';
const WALL = 0.13;

export function drawMeadow(ctx: Context, field: Field): void {
  box(ctx, 0, 0, field.columns, field.rows, 0, GRASS[0], 0);
  for (const { row, column } of allCells(field)) {
    if ((row + column) % 2) box(ctx, column + 0.02, row + 0.02, 0.96, 0.96, 0.1, GRASS[1], 0);
    const luck = (index: number): number => scatter(row * 31 + column, index);
    placed(ctx, { x: column + 0.2 + luck(1) * 0.6, y: row + 0.25 + luck(2) * 0.55 }, () => {
      if (luck(0) < 0.35) line(ctx, 'M-.05 0l-.03-.07M0 0v-.1M.05 0l.03-.07', BLADE, 0.025);
      else if (luck(0) < 0.45) drawDaisy(ctx);
    });
  }
}

function drawDaisy(ctx: Context): void {
  line(ctx, 'M-.035 0h.07M0-.035v.07', '#fff', 0.045);
  disc(ctx, 0, 0, 0.02, palette.yolk, 0);
}

export function drawWalls(ctx: Context, field: Field): void {
  const walls = allCells(field).flatMap((cell) => {
    const { row, column } = cell;
    const isRight = column + 1 < field.columns && !areLinked(field, cell, { row, column: column + 1 });
    const isBelow = row + 1 < field.rows && !areLinked(field, cell, { row: row + 1, column });
    return [
      ...(isRight ? [{ x: column + 1, y: row, turn: Math.PI / 2 }] : []),
      ...(isBelow ? [{ x: column, y: row + 1, turn: 0 }] : []),
    ];
  });
  // A coat at a time over all of them, so that walls which meet are one piece.
  for (const wall of walls)
    placed(ctx, { ...wall, y: wall.y + 0.05 }, () => line(ctx, 'M0 0h1', '#14122b38', WALL + 0.06));
  for (const wall of walls) placed(ctx, wall, () => line(ctx, 'M0 0h1', palette.ink, WALL + 0.05));
  for (const wall of walls) placed(ctx, wall, () => line(ctx, 'M0 0h1', STONE, WALL - 0.02));
  for (const wall of walls) placed(ctx, wall, () => line(ctx, 'M.17-.05v.1M.5-.05v.1M.83-.05v.1', palette.ink, 0.022));
}
