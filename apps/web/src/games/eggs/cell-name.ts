import type { Cell, GridSize } from '@oscurilandia/core';
import type { BoardSize } from '../../board/viewport.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** As in a spreadsheet: AA follows Z. */
function columnName(column: number): string {
  return (LETTERS[Math.floor(column / LETTERS.length) - 1] ?? '') + LETTERS[column % LETTERS.length];
}

/** What to say aloud: "F7". */
export function cellName({ row, column }: Cell): string {
  return `${columnName(column)}${row + 1}`;
}

export function lettered(grid: GridSize): BoardSize {
  return { ...grid, columnName, firstRow: 1, cellName };
}
