import { allCells, type Cell, type GridSize, indexOfCell, surroundings } from '../../grid/cell.ts';
import { footprint, type Kind } from './fleet.ts';
import type { PlazaView } from './types.ts';

/** As much of a view as it takes to read its clues. */
export type Evidence = Pick<
  PlazaView,
  'board' | 'splats' | 'wrecks' | 'fleet' | 'clues' | 'spied' | 'parked' | 'finds'
>;

/** What a viewer knows of a cell. An egg is worth throwing only at an `open` or a `spotted` one. */
export type Status = 'open' | 'spotted' | 'cleared' | 'missed' | 'hit' | 'own';

export interface ReadClue {
  at: number;
  /** Vehicle cells around it that are still to be found. */
  hidden: number;
  /** The cells around it where they may be. */
  among: number[];
}

/** A plaza as a careful person sees it at a glance. Cells are numbered in reading order. */
export interface Reading {
  grid: GridSize;
  status: Status[];
  clues: ReadClue[];
  /** Hits on vehicles that are still standing. */
  wounds: [at: number, kind: Kind][];
}

const surroundingsBySize = new Map<number, number[][]>();

/** For each cell of a square plaza, the cells that touch it. */
export function surroundingsOn(grid: GridSize): number[][] {
  const table =
    surroundingsBySize.get(grid.rows) ??
    allCells(grid).map((cell) => surroundings(grid, cell).map((other) => indexOfCell(grid, other)));
  surroundingsBySize.set(grid.rows, table);
  return table;
}

export function isWorthAnEgg(status: Status | undefined): boolean {
  return status === 'open' || status === 'spotted';
}

export function readPlaza(view: Evidence): Reading {
  const grid = { rows: view.board.length, columns: view.board.length };
  const at = (row: number, column: number): number => indexOfCell(grid, { row, column });
  const cellsOf = (vehicle: Cell & { kind: Kind }): number[] =>
    footprint(vehicle.kind, vehicle).map(({ row, column }) => at(row, column));
  const status = Array<Status>(grid.rows * grid.columns).fill('open');
  for (const [row, column, kind] of view.spied ?? []) status[at(row, column)] = kind ? 'spotted' : 'cleared';
  for (const vehicle of view.parked ?? []) for (const cell of cellsOf(vehicle)) status[cell] = 'own';
  for (const splat of view.splats) status[at(splat[1], splat[2])] = splat[3] ? 'hit' : 'missed';

  const around = surroundingsOn(grid);
  const clues: ReadClue[] = [];
  for (const [row, column, count] of view.clues ?? []) {
    const clue = { at: at(row, column), hidden: count, among: around[at(row, column)] ?? [] };
    for (const cell of clue.among) if (status[cell] === 'hit' || status[cell] === 'own') clue.hidden--;
    if (clue.hidden === 0) for (const cell of clue.among) if (status[cell] === 'open') status[cell] = 'cleared';
    clues.push(clue);
  }
  for (const clue of clues) clue.among = clue.hidden > 0 ? clue.among.filter((cell) => isWorthAnEgg(status[cell])) : [];

  const wounds: Reading['wounds'] = [];
  for (const hit of view.finds ?? view.splats) if (hit[3]) wounds.push([at(hit[1], hit[2]), hit[3]]);
  // Where vehicles overlap, a cell has a wound for each, and a wreck explains only one of them.
  for (const vehicle of [...view.wrecks.map((wreck) => wreck.vehicle), ...(view.parked ?? [])]) {
    for (const cell of cellsOf(vehicle)) {
      const explained = wounds.findIndex((wound) => wound[0] === cell && wound[1] === vehicle.kind);
      if (explained >= 0) wounds.splice(explained, 1);
    }
  }
  return { grid, status, clues, wounds };
}
