import { allCells, type GridSize } from '@oscurilandia/core';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, scatter, shape } from '../../../art/pen.ts';

const LAWN = '#e4efbd';
const MOWN = '#d6e6a6';
const TUFT = '#b4cf83';
const STONE = '#c9b98c';

function drawDaisy(ctx: Context): void {
  line(ctx, 'M0-.05h.001M.048-.015h.001M.03.04h.001M-.03.04h.001M-.048-.015h.001', '#fff', 0.06);
  disc(ctx, 0, 0, 0.028, palette.yolk, 0);
}

export function drawLawn(ctx: Context, size: GridSize): void {
  box(ctx, 0, 0, size.columns, size.rows, 0, LAWN, 0);
  for (const { row, column } of allCells(size)) {
    if ((row + column) % 2) box(ctx, column, row, 1, 1, 0, MOWN, 0);
    const growth = scatter(row, column);
    placed(ctx, { x: column + 0.2 + scatter(column, row) * 0.6, y: row + 0.25 + scatter(growth, 1) * 0.6 }, () => {
      if (growth < 0.2) line(ctx, 'M-.05 0l-.04-.08M0 0v-.12M.05 0l.04-.08', TUFT, 0.03);
      else if (growth < 0.27) drawDaisy(ctx);
    });
  }
}

/** A compass rose in stone about the origin, for the point that settles an even match. */
export function drawCentre(ctx: Context): void {
  disc(ctx, 0, 0, 0.46, STONE, 0);
  disc(ctx, 0, 0, 0.42, palette.paper, 0);
  shape(ctx, 'M-.2-.2L0-.09L.2-.2L.09 0L.2.2L0 .09L-.2.2L-.09 0Z', palette.sand, 0);
  shape(ctx, 'M0-.36L.08-.08L.36 0L.08.08L0 .36L-.08.08L-.36 0L-.08-.08Z', STONE, 0);
}
