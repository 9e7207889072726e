import { allCells, type GridSize } from '@oscurilandia/core';
import { palette } from './palette.ts';
import { box, type Context, disc, line, placed, scatter } from './pen.ts';

const GRASS = '#e4efbd';
const MOWN = '#d6e6a6';
const TUFT = '#b4cf83';

/** The ground of a battlefield. */
export function drawMeadow(ctx: Context, size: GridSize): void {
  box(ctx, 0, 0, size.columns, size.rows, 0, GRASS, 0);
  for (const { row, column } of allCells(size)) {
    if ((row + column) % 2) box(ctx, column + 0.02, row + 0.02, 0.96, 0.96, 0.1, MOWN, 0);
    const growth = scatter(row, column);
    placed(ctx, { x: column + 0.2 + scatter(column, row) * 0.6, y: row + 0.25 + scatter(growth, 1) * 0.6 }, () => {
      if (growth < 0.25) line(ctx, 'M-.05 0l-.04-.08M0 0v-.12M.05 0l.04-.08', TUFT, 0.03);
      else if (growth < 0.33) drawDaisy(ctx);
    });
  }
}

function drawDaisy(ctx: Context): void {
  line(ctx, 'M0-.05h.001M.048-.015h.001M.03.04h.001M-.03.04h.001M-.048-.015h.001', '#fff', 0.06);
  disc(ctx, 0, 0, 0.028, palette.yolk, 0);
}
