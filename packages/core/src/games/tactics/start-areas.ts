import { allCells, type Cell } from '../../grid/cell.ts';
import { ARMY_LIMITS } from './army.ts';

export const FIELD_SIZES = { min: 7, max: 21 } as const;

/** Steps along the rim from one Hero to the next: the least that keeps start areas apart, and a roomy number. */
const TIGHT_SPACING = 6;
const ROOMY_SPACING = 8;

/** The side of the field: the one asked for, unless the armies need more. `auto` leaves room to manoeuvre. */
export function fieldSizeFor(players: number, asked: number | 'auto'): number {
  const sideFor = (spacing: number): number => Math.ceil((players * spacing) / 4) + 1;
  return asked === 'auto' ? Math.max(6 + players, sideFor(ROOMY_SPACING)) : Math.max(asked, sideFor(TIGHT_SPACING));
}

/**
 * A start area for each seat, evenly spaced around the rim, clockwise from the top left corner. Each lists its cells
 * from the rear, where the Hero stands, to the front.
 */
export function startAreas(size: number, players: number): Cell[][] {
  const rim = rimOf(size);
  return Array.from({ length: players }, (_, seat) => {
    const rear = rim[Math.round((seat * rim.length) / players)] as Cell;
    return areaAround(size, rear);
  });
}

function rimOf(size: number): Cell[] {
  const last = size - 1;
  const steps = Array.from({ length: last }, (_, step) => step);
  return [
    ...steps.map((step) => ({ row: 0, column: step })),
    ...steps.map((step) => ({ row: step, column: last })),
    ...steps.map((step) => ({ row: last, column: last - step })),
    ...steps.map((step) => ({ row: last - step, column: 0 })),
  ];
}

/** Ties are broken by bearing, not by row or column, so that armies on opposite sides stand in the same formation. */
function areaAround(size: number, rear: Cell): Cell[] {
  const middle = (size - 1) / 2;
  const apart = ({ row, column }: Cell): number => (row - rear.row) ** 2 + (column - rear.column) ** 2;
  const inward = ({ row, column }: Cell): number => row * (middle - rear.row) + column * (middle - rear.column);
  const sideways = ({ row, column }: Cell): number => row * (middle - rear.column) - column * (middle - rear.row);
  return allCells({ rows: size, columns: size })
    .sort((a, b) => apart(a) - apart(b) || inward(b) - inward(a) || sideways(a) - sideways(b))
    .slice(0, ARMY_LIMITS.units);
}
