import { allCells, type Cell } from '@oscurilandia/core';
import { gridOf, type Marks } from '@oscurilandia/core/games/eggs';
import { DISPLAY_FONT, palette } from '../../../../art/palette.ts';
import { box, type Context, line, placed } from '../../../../art/pen.ts';
import { drawStone } from '../../art/clues.ts';
import { cellName } from '../../cell-name.ts';

/** Your own yard is warm, and your friend's is moonlit: grout, two stones, and the cells' names. */
const PAVING = {
  own: [palette.sand, palette.paper, '#f9e9c6', '#8a5a2b'],
  watched: ['#9fd0f0', '#e6f6ff', '#d3edfd', '#2c5f8f'],
} as const;
export type Whose = keyof typeof PAVING;

/** Each cell bears its name, so that nobody has to trace it to the rulers in a hurry. */
export function drawYard(ctx: Context, board: Marks['board'], whose: Whose): void {
  const grid = gridOf(board);
  const [grout, light, dark, lettering] = PAVING[whose];
  box(ctx, 0, 0, grid.columns, grid.rows, 0, grout, 0);
  for (const cell of allCells(grid)) {
    const { row, column } = cell;
    drawStone(ctx, (row + column) % 2 ? dark : light, cell);
    if (board[row]?.[column] !== '.') continue;
    // Browsers round tiny font sizes, so it is set large and scaled down.
    placed(ctx, { x: column + 0.5, y: row + 0.52, scale: 0.01 }, () => {
      const style = { font: `40px ${DISPLAY_FONT}`, textAlign: 'center', textBaseline: 'middle', fillStyle: lettering };
      Object.assign(ctx, style).fillText(cellName(cell), 0, 0);
    });
  }
}

/** Frames a cell, and leaves its name in view. */
export function drawFrame(ctx: Context, { row, column }: Cell, colour: string): void {
  const frame = 'M.2.07h.6q.13 0 .13.13v.6q0 .13-.13.13h-.6q-.13 0-.13-.13v-.6q0-.13.13-.13Z';
  placed(ctx, { x: column, y: row }, () => {
    line(ctx, frame, palette.ink, 0.17);
    line(ctx, frame, colour, 0.1);
  });
}

/** Green round the latest egg if it hit, and red if it missed. */
export function drawLatest(ctx: Context, { splats }: Pick<Marks, 'splats'>): void {
  const [, row, column, kind] = splats.at(-1) ?? [];
  if (row !== undefined && column !== undefined) drawFrame(ctx, { row, column }, kind ? palette.leaf : palette.ember);
}
