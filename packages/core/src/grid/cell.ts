/** Rows and columns count from 0, row 0 on top. */
export interface Cell {
  row: number;
  column: number;
}

export interface GridSize {
  rows: number;
  columns: number;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

export function isInside(size: GridSize, { row, column }: Cell): boolean {
  const isWhole = Number.isInteger(row) && Number.isInteger(column);
  return isWhole && row >= 0 && row < size.rows && column >= 0 && column < size.columns;
}

/** The cell's place in reading order. */
export function indexOfCell(size: GridSize, { row, column }: Cell): number {
  return row * size.columns + column;
}

export function cellAtIndex(size: GridSize, index: number): Cell {
  return { row: Math.floor(index / size.columns), column: index % size.columns };
}

export function allCells(size: GridSize): Cell[] {
  return Array.from({ length: size.rows * size.columns }, (_, index) => cellAtIndex(size, index));
}

export function manhattan(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** The cells above, right, below and left that are on the grid. */
export function neighbours(size: GridSize, { row, column }: Cell): Cell[] {
  return [
    { row: row - 1, column },
    { row, column: column + 1 },
    { row: row + 1, column },
    { row, column: column - 1 },
  ].filter((cell) => isInside(size, cell));
}

const BLOCK = allCells({ rows: 3, columns: 3 });

/** The cells that touch this one, corners included, and are on the grid. */
export function surroundings(size: GridSize, { row, column }: Cell): Cell[] {
  return BLOCK.map((offset) => ({ row: row + offset.row - 1, column: column + offset.column - 1 })).filter(
    (cell) => isInside(size, cell) && !sameCell(cell, { row, column }),
  );
}
