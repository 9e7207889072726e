import { allCells, type Cell } from '../../grid/cell.ts';

export const KINDS = ['K', 'C', 'T'] as const;
export type Kind = (typeof KINDS)[number];

/** The sides that a host can choose for a plaza. */
export const PLAZA_SIZES = [15, 21, 30] as const;
export type PlazaSize = (typeof PLAZA_SIZES)[number];
export const LAST_LINE = 29;

export const MODELS = {
  K: { name: 'Kromi', count: 3, rows: 3, columns: 1, pointsPerCell: 3, bonus: 10 },
  C: { name: 'Caguano', count: 5, rows: 1, columns: 2, pointsPerCell: 2, bonus: 7 },
  T: { name: 'Trupalla', count: 10, rows: 1, columns: 1, pointsPerCell: 1, bonus: 0 },
} as const;

/** What a 15×15 plaza pays in all. */
export const WHOLE_PLAZA_POINTS = 122;

/** How many vehicles there are of each kind. */
export type Fleet = Record<Kind, number>;

/** The classic fleet hides once in 15×15, and a larger plaza is as crowded. */
export function fleetCount(kind: Kind, size: number): number {
  return MODELS[kind].count * Math.max(1, Math.round((size / 15) ** 2));
}

export function fleetOf(vehicles: readonly { kind: Kind }[]): Fleet {
  const fleet = { K: 0, C: 0, T: 0 };
  for (const { kind } of vehicles) fleet[kind]++;
  return fleet;
}

const OFFSETS: Record<Kind, Cell[]> = { K: allCells(MODELS.K), C: allCells(MODELS.C), T: allCells(MODELS.T) };

/** The cells that a vehicle covers, from its top left one. */
export function footprint(kind: Kind, { row, column }: Cell): Cell[] {
  return OFFSETS[kind].map((offset) => ({ row: row + offset.row, column: column + offset.column }));
}
