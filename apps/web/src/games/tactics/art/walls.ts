import { allCells } from '@oscurilandia/core';
import { areLinked, type Field } from '@oscurilandia/core/games/tactics';
import { palette } from '../../../art/palette.ts';
import { type Context, line, placed } from '../../../art/pen.ts';

const STONE = '#6d68a8';
const WALL = 0.13;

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
