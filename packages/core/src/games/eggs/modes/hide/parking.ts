import { type GridSize, indexOfCell, isInside } from '../../../../grid/cell.ts';
import type { Random } from '../../../../random.ts';
import { footprint, SHAPES } from '../../fleet.ts';
import type { Parking } from './view.ts';

/** What each player hides in Hide and seek. */
export const PARKED_KINDS = ['K', 'C'] as const;
/** Paid to an owner, at the end of a round, for each of their cells that no egg has hit. */
export const CLEAN_CELL_POINTS = 3;

/** One of each, on the plaza and apart. */
export function isLegalParking(grid: GridSize, vehicles: readonly Parking[]): boolean {
  const cells = vehicles.flatMap((vehicle) => footprint(vehicle.kind, vehicle));
  return (
    vehicles.length === PARKED_KINDS.length &&
    PARKED_KINDS.every((kind) => vehicles.some((vehicle) => vehicle.kind === kind)) &&
    cells.every((cell) => isInside(grid, cell)) &&
    new Set(cells.map((cell) => indexOfCell(grid, cell))).size === cells.length
  );
}

export function randomParking(grid: GridSize, random: Random): Parking[] {
  for (;;) {
    const vehicles = PARKED_KINDS.map((kind) => ({
      kind,
      row: random.between(0, grid.rows - SHAPES[kind].rows),
      column: random.between(0, grid.columns - SHAPES[kind].columns),
    }));
    if (isLegalParking(grid, vehicles)) return vehicles;
  }
}
