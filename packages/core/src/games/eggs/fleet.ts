import { allCells, type Cell } from '../../grid/cell.ts';

export const KINDS = ['K', 'C', 'T'] as const;
export type Kind = (typeof KINDS)[number];

/** The sides that a host can choose for a plaza. */
export const PLAZA_SIZES = [15, 21, 30] as const;
export type PlazaSize = (typeof PLAZA_SIZES)[number];
export const LAST_LINE = 29;

/** What a vehicle is under any rules. Replays are drawn from these alone, so they can never change. */
export const SHAPES = {
  K: { name: 'Kromi', rows: 3, columns: 1 },
  C: { name: 'Caguano', rows: 1, columns: 2 },
  T: { name: 'Trupalla', rows: 1, columns: 1 },
} as const;

/** How many vehicles there are of each kind. */
export type Fleet = Record<Kind, number>;

export function fleetOf(vehicles: readonly { kind: Kind }[]): Fleet {
  const fleet = { K: 0, C: 0, T: 0 };
  for (const { kind } of vehicles) fleet[kind]++;
  return fleet;
}

const OFFSETS: Record<Kind, Cell[]> = { K: allCells(SHAPES.K), C: allCells(SHAPES.C), T: allCells(SHAPES.T) };

export function cellsOfFleet(fleet: Fleet): number {
  return KINDS.reduce((cells, kind) => cells + fleet[kind] * OFFSETS[kind].length, 0);
}

/** The cells that a vehicle covers, from its top left one. */
export function footprint(kind: Kind, { row, column }: Cell): Cell[] {
  return OFFSETS[kind].map((offset) => ({ row: row + offset.row, column: column + offset.column }));
}

export function covers(vehicle: Cell & { kind: Kind }, { row, column }: Cell): boolean {
  const { rows, columns } = SHAPES[vehicle.kind];
  return (
    row >= vehicle.row && row < vehicle.row + rows && column >= vehicle.column && column < vehicle.column + columns
  );
}
