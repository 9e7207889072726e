import { cellAtIndex, type GridSize } from '@oscurilandia/core';
import { palette } from '../art/palette.ts';
import { box, type Context, cycle, disc, line, placed, shape } from '../art/pen.ts';
import { drawProtester, type Pose, type Protester } from '../art/protester.ts';
import type { Painter } from '../board/layer.tsx';
import { drawClue, drawStone, drawTarget } from '../games/eggs/art/clues.ts';
import type { Hint } from './hint.ts';

/** A hint gives each clue that it reads one of these, on the board and in its sentence. */
export const CLUE_INKS = [palette.sky, palette.rose, '#8fe3a8'] as const;

const CROSS = 'M.32.32L.68.68M.68.32L.32.68';
const STRIPES = 'M.04.04H.35L.04.35ZM.65.04H.96L.04.96V.65ZM.96.35V.65L.65.96H.35Z';

export function onCell(ctx: Context, grid: GridSize, index: number, draw: () => void): void {
  const { row, column } = cellAtIndex(grid, index);
  placed(ctx, { x: column, y: row }, draw);
}

/** Half way to dusk: the player says that it is clear, and the board has not said so. 1×1. */
export function drawMark(ctx: Context): void {
  drawStone(ctx, `${palette.haze}8c`);
  line(ctx, CROSS, palette.ink, 0.09);
}

export function drawHint(ctx: Context, grid: GridSize, hint: Hint, saysWhy: boolean): void {
  const ring = (colour: string): void => {
    line(ctx, 'M.5.02a.48.48 0 1 0 .001 0', palette.ink, 0.19);
    line(ctx, 'M.5.02a.48.48 0 1 0 .001 0', colour, 0.11);
  };
  const lit = new Set<number>();
  for (const [index, { among }] of hint.clues.entries()) {
    const ink = cycle(CLUE_INKS, index);
    for (const cell of among) {
      onCell(ctx, grid, cell, () =>
        lit.has(cell) ? shape(ctx, STRIPES, ink, 0) : box(ctx, 0.04, 0.04, 0.92, 0.92, 0.1, ink, 0.03),
      );
      lit.add(cell);
    }
  }
  for (const [index, { at, hidden }] of hint.clues.entries()) {
    onCell(ctx, grid, at, () => {
      drawClue(ctx, hidden, false);
      ring(cycle(CLUE_INKS, index));
    });
  }
  const isAboutCell = hint.reason === 'wrongMark' || (hint.reason === 'cramped' && !saysWhy);
  const focus = isAboutCell ? hint.cells[0] : hint.wound;
  if (focus !== undefined) onCell(ctx, grid, focus, () => ring(palette.yolk));
  if (!saysWhy || hint.reason === 'wrongMark') return;
  for (const cell of hint.cells) {
    onCell(ctx, grid, cell, () => {
      if (hint.finds === 'vehicle') return drawTarget(ctx);
      disc(ctx, 0.5, 0.5, 0.34, '#fff', 0.06);
      placed(ctx, { x: 0.1, y: 0.1, scale: 0.8 }, () => line(ctx, CROSS, palette.ember, 0.13));
    });
  }
}

/** In a row under the board, with the first in the middle and in front. */
export function marchersPainter(marchers: Protester[], pose: Pose): Painter {
  const paint: Painter = (ctx, { viewport: { apron } }) => {
    const pitch = Math.min(apron.height * 0.75, apron.width / (marchers.length + 1));
    for (const [index, marcher] of [...marchers.entries()].toReversed()) {
      const side = Math.ceil(index / 2) * (index % 2 ? 1 : -1);
      const scale = apron.height * (index === 0 ? 0.58 : 0.5);
      placed(ctx, { x: apron.x + apron.width / 2 + side * pitch, y: apron.y + apron.height - 1, scale }, () => {
        if (side > 0) ctx.scale(-1, 1);
        drawProtester(ctx, { ...marcher, pose });
      });
    }
  };
  paint.area = ({ apron, rim }) => ({ ...apron, y: apron.y - rim, height: apron.height + 2 * rim });
  return paint;
}
