import type { PlayerId } from '../../game.ts';
import { allCells, type Cell, type GridSize, indexOfCell } from '../../grid/cell.ts';
import { footprint, type Kind } from './fleet.ts';
import { CLASSIC, countedFrom, gridOf, NO_GROUND, type Offset } from './rules.ts';
import type { Clue, PlazaView } from './types.ts';

/** All that can tell someone where vehicles are. Any mode's view is some of it. */
export interface Evidence extends Pick<PlazaView, 'board' | 'splats' | 'wrecks' | 'fleet'> {
  clues?: Clue[] | undefined;
  /** The eight around, if left out. */
  counts?: readonly Offset[] | undefined;
  /** Cells that were seen without an egg. */
  spied?: [row: number, column: number, kind: Kind | null][] | undefined;
  /** The viewer's own vehicles. */
  parked?: (Cell & { kind: Kind })[] | undefined;
  /** Where vehicles overlap, a hit for each of them. */
  finds?: [owner: PlayerId | null, row: number, column: number, kind: Kind][] | undefined;
}

/** What a viewer knows of a cell. An egg is worth throwing only at an `open` or a `spotted` one. */
export type Status = 'open' | 'spotted' | 'cleared' | 'missed' | 'hit' | 'own' | 'groundless';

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
  /** For each cell, those that a clue on it would count. */
  counted: number[][];
  clues: ReadClue[];
  /** Hits on vehicles that are still standing. */
  wounds: [at: number, kind: Kind][];
}

const countedByShape = new Map<string, number[][]>();

function countedOn(grid: GridSize, counts: readonly Offset[]): number[][] {
  const shape = `${grid.rows} ${grid.columns} ${counts}`;
  const known = countedByShape.get(shape);
  if (known) return known;
  const open = Array<string>(grid.rows).fill('.'.repeat(grid.columns));
  const table = allCells(grid).map((cell) => countedFrom(open, counts, cell).map((other) => indexOfCell(grid, other)));
  countedByShape.set(shape, table);
  return table;
}

export function isWorthAnEgg(status: Status | undefined): boolean {
  return status === 'open' || status === 'spotted';
}

export function readPlaza(view: Evidence): Reading {
  const grid = gridOf(view.board);
  const at = (row: number, column: number): number => indexOfCell(grid, { row, column });
  const cellsOf = (vehicle: Cell & { kind: Kind }): number[] =>
    footprint(vehicle.kind, vehicle).map(({ row, column }) => at(row, column));
  const status = [...view.board.join('')].map((sign): Status => (sign === NO_GROUND ? 'groundless' : 'open'));
  for (const [row, column, kind] of view.spied ?? []) status[at(row, column)] = kind ? 'spotted' : 'cleared';
  for (const vehicle of view.parked ?? []) for (const cell of cellsOf(vehicle)) status[cell] = 'own';
  for (const splat of view.splats) status[at(splat[1], splat[2])] = splat[3] ? 'hit' : 'missed';

  const counted = countedOn(grid, view.counts ?? CLASSIC.counts);
  const clues: ReadClue[] = [];
  for (const [row, column, count] of view.clues ?? []) {
    // A clue can show where no egg has landed.
    if (status[at(row, column)] === 'open') status[at(row, column)] = 'cleared';
    const clue = { at: at(row, column), hidden: count, among: counted[at(row, column)] ?? [] };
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
  return { grid, status, counted, clues, wounds };
}
