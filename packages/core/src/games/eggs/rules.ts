import { allCells, type Cell, type GridSize } from '../../grid/cell.ts';
import type { Fleet, Kind } from './fleet.ts';

/** All that sets one plaza apart from another. A round carries one, and everything that plays or draws it reads that. */
export interface Rules {
  /** A string a row: `.` is paving, and `#` is where nothing can stand or land. */
  ground: readonly string[];
  fleet: Fleet;
  prices: Record<Kind, Price>;
  /** The cells that a miss's clue counts. */
  counts: readonly Offset[];
}

export interface Price {
  pointsPerCell: number;
  /** For the last cell. */
  bonus: number;
}

export type Offset = readonly [rows: number, columns: number];

export const NO_GROUND = '#';

/** The plaza of the first release. Seeds deal it, so it can never change: a new version of the rules makes its own. */
export const CLASSIC: Rules = {
  ground: square(15),
  fleet: { K: 3, C: 5, T: 10 },
  prices: {
    K: { pointsPerCell: 3, bonus: 10 },
    C: { pointsPerCell: 2, bonus: 7 },
    T: { pointsPerCell: 1, bonus: 0 },
  },
  counts: within(1),
};

export function square(side: number): string[] {
  return Array<string>(side).fill('.'.repeat(side));
}

/** Every cell up to `reach` rows and columns away, in reading order. */
export function within(reach: number): Offset[] {
  return allCells({ rows: 2 * reach + 1, columns: 2 * reach + 1 })
    .map(({ row, column }): Offset => [row - reach, column - reach])
    .filter(([rows, columns]) => rows !== 0 || columns !== 0);
}

/** The same rules on an open square of this side, which is as crowded if it is larger. */
export function resized(rules: Rules, side: number): Rules {
  if (side === rules.ground.length) return rules;
  const times = Math.max(1, Math.round((side / rules.ground.length) ** 2));
  const { K, C, T } = rules.fleet;
  return { ...rules, ground: square(side), fleet: { K: K * times, C: C * times, T: T * times } };
}

/** `lines` here and below is a ground, or a view's board. */
export function gridOf(lines: readonly string[]): GridSize {
  return { rows: lines.length, columns: lines[0]?.length ?? 0 };
}

export function hasGround(lines: readonly string[], { row, column }: Cell): boolean {
  return (lines[row]?.[column] ?? NO_GROUND) !== NO_GROUND;
}

/** The cells that a clue on this one counts. */
export function countedFrom(lines: readonly string[], counts: readonly Offset[], { row, column }: Cell): Cell[] {
  return counts
    .map(([rows, columns]) => ({ row: row + rows, column: column + columns }))
    .filter((cell) => hasGround(lines, cell));
}
