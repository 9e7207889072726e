import { type Cell, type GridSize, indexOfCell, sameCell } from '../../grid/cell.ts';
import { pathTo, type Reached, reach } from '../../grid/reach.ts';

/** A square grid on which every cell can be reached from every other. */
export interface Field extends GridSize {
  /** A string a row. A cell is `|` with a wall on its right, `_` with one below, `+` with both, or else `.`. */
  walls: readonly string[];
}

/** Whether two neighbouring cells have no wall between them. */
export function areLinked({ walls }: Field, a: Cell, b: Cell): boolean {
  const mark = walls[Math.min(a.row, b.row)]?.[Math.min(a.column, b.column)];
  return mark !== '+' && mark !== (a.row === b.row ? '|' : '_');
}

/** The cells within `steps` of `from`, nearest first, and the way to each. Units are no obstacle. */
export function within(field: Field, from: Cell, steps = Infinity): Reached[] {
  return [...reach(field, from, (a, b) => areLinked(field, a, b), steps).values()];
}

/** A shortest path, both ends included. It is empty if `to` is off the field. */
export function pathBetween(field: Field, from: Cell, to: Cell): Cell[] {
  const end = within(field, from).find(({ cell }) => sameCell(cell, to));
  return end ? pathTo(end).map(({ row, column }) => ({ row, column })) : [];
}

/** A bot asks for thousands of distances a move and a field never changes, so each origin is searched once. */
const distanceTables = new WeakMap<Field, Uint16Array[]>();

/** The length of a shortest path between two cells of the field. */
export function distance(field: Field, from: Cell, to: Cell): number {
  let table = distanceTables.get(field);
  if (!table) {
    table = [];
    distanceTables.set(field, table);
  }
  const origin = indexOfCell(field, from);
  table[origin] ??= distancesFrom(field, from);
  return table[origin][indexOfCell(field, to)] as number;
}

function distancesFrom(field: Field, from: Cell): Uint16Array {
  const distances = new Uint16Array(field.rows * field.columns);
  for (const { cell, steps } of within(field, from)) distances[indexOfCell(field, cell)] = steps;
  return distances;
}
