import { allCells, manhattan } from '@oscurilandia/core';
import { gridOf, hasGround, type Place } from '@oscurilandia/core/games/eggs';
import { box, type Context, line, placed, scatter } from '../../../art/pen.ts';
import { drawStone } from './clues.ts';
import { type Patch, SCENERY } from './scenery.ts';

/** A place's paving and scenery, on a ground of any size and shape. `lines` is that ground, or a view's board. */
export function drawPlaza(ctx: Context, place: Place, lines: readonly string[]): void {
  const grid = gridOf(lines);
  const { grout, stones, drawOnStone, drawPainted, drawOffGround } = SCENERY[place];
  box(ctx, 0, 0, grid.columns, grid.rows, 0, grout, 0);
  for (const { row, column } of allCells(grid).filter((cell) => hasGround(lines, cell))) {
    placed(ctx, { x: column, y: row }, () => {
      drawStone(ctx, stones[(row + column) % 2] ?? grout);
      drawOnStone?.(ctx, row, column);
      const wear = scatter(row, column);
      if (wear >= 0.07) return;
      placed(ctx, { x: 0.5, y: 0.5, turn: (Math.floor(wear * 999) * Math.PI) / 2 }, () =>
        line(ctx, 'M-.47-.2l.14.04l.06.12l.12.03', grout, 0.03),
      );
    });
  }
  drawPainted(ctx, grid);
  for (const patch of patchesOffGround(lines)) drawOffGround(ctx, patch);
}

/** Cells with no ground that touch each other, each group with the box around it. */
function patchesOffGround(lines: readonly string[]): Patch[] {
  const grid = gridOf(lines);
  const rest = allCells(grid).filter((cell) => !hasGround(lines, cell));
  const patches: Patch[] = [];
  for (let first = rest.pop(); first; first = rest.pop()) {
    const cells = [first];
    for (const cell of cells) {
      for (const near of rest.filter((other) => manhattan(cell, other) === 1))
        cells.push(...rest.splice(rest.indexOf(near), 1));
    }
    const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
    const [x, y] = [Math.min(...columns), Math.min(...rows)];
    const [width, height] = [Math.max(...columns) + 1 - x, Math.max(...rows) + 1 - y];
    const isAtEdge = x === 0 || y === 0 || x + width === grid.columns || y + height === grid.rows;
    patches.push({ cells, x, y, width, height, isAtEdge });
  }
  return patches;
}
