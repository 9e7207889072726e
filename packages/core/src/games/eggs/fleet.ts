import { allCells, type Cell } from '../../grid/cell.ts';

export const KINDS = ['K', 'C', 'T'] as const;
export type Kind = (typeof KINDS)[number];

/** Each side of a plaza, and how many times the classic fleet hides in it. */
const FLEETS_BY_SIZE = { 15: 1, 21: 2, 30: 4 } as const;
export const PLAZA_SIZES = [15, 21, 30] as const;
export type PlazaSize = (typeof PLAZA_SIZES)[number];
export const LAST_LINE = 29;

export const MODELS = {
  K: { name: 'Kromi', count: 3, rows: 3, columns: 1, pointsPerCell: 3, bonus: 10 },
  C: { name: 'Caguano', count: 5, rows: 1, columns: 2, pointsPerCell: 2, bonus: 7 },
  T: { name: 'Trupalla', count: 10, rows: 1, columns: 1, pointsPerCell: 1, bonus: 0 },
} as const;

export function fleetCount(kind: Kind, size: PlazaSize): number {
  return MODELS[kind].count * FLEETS_BY_SIZE[size];
}

const OFFSETS: Record<Kind, Cell[]> = { K: allCells(MODELS.K), C: allCells(MODELS.C), T: allCells(MODELS.T) };

/** The cells that a vehicle covers, from its top left one. */
export function footprint(kind: Kind, { row, column }: Cell): Cell[] {
  return OFFSETS[kind].map((offset) => ({ row: row + offset.row, column: column + offset.column }));
}
