import { type Cell, type GridSize, indexOfCell, neighbours } from './cell.ts';

export interface Reached {
  cell: Cell;
  steps: number;
  /** The step before on a shortest path; none for the start. */
  from: Reached | undefined;
}

/** Every cell within `maxSteps` of `start`, nearest first, by `indexOfCell`. The start is among them. */
export function reach(
  size: GridSize,
  start: Cell,
  canStep: (from: Cell, to: Cell) => boolean,
  maxSteps: number = Number.POSITIVE_INFINITY,
): Map<number, Reached> {
  const reached = new Map<number, Reached>([[indexOfCell(size, start), { cell: start, steps: 0, from: undefined }]]);
  // A map's iterator visits what is added on the way, so the map is its own breadth-first queue.
  for (const from of reached.values()) {
    if (from.steps >= maxSteps) break;
    for (const cell of neighbours(size, from.cell)) {
      const index = indexOfCell(size, cell);
      if (!reached.has(index) && canStep(from.cell, cell)) reached.set(index, { cell, steps: from.steps + 1, from });
    }
  }
  return reached;
}

/** The cells from the start to `end`, both included. */
export function pathTo(end: Reached): Cell[] {
  return end.from ? [...pathTo(end.from), end.cell] : [end.cell];
}
