import { allCells } from '../../../grid/cell.ts';
import { Random } from '../../../random.ts';
import { footprint, KINDS, SHAPES } from '../fleet.ts';
import { CLASSIC, gridOf, type Offset } from '../rules.ts';
import { linesOf, Tablero } from '../tablero.ts';
import type { Clue } from '../types.ts';
import { inventVehicle } from '../vehicle.ts';
import type { CluedPlaza } from './play-through.ts';

const CLUE = 'o';

/** A plaza as text, which is how the March stores one. */
export interface WrittenPlaza {
  /** `.` is paving, `#` is no ground, `K`, `C` and `T` are vehicles' cells, and `o` is where a clue shows. */
  rows: readonly string[];
  counts: readonly Offset[];
}

export function writePlaza({ tablero, clues }: CluedPlaza): WrittenPlaza {
  const { ground, counts } = tablero.rules;
  const signs = linesOf(tablero, [], tablero.carros, ground).map((line) => [...line]);
  for (const [row, column] of clues) signs[row]?.splice(column, 1, CLUE);
  return { rows: signs.map((line) => line.join('')), counts };
}

/** The same text always gives the same vehicles, crews and all. */
export function readWritten({ rows, counts }: WrittenPlaza): CluedPlaza {
  const cells = allCells(gridOf(rows));
  const cellsWith = (sign: string): typeof cells => cells.filter(({ row, column }) => rows[row]?.[column] === sign);
  const fleet = { K: 0, C: 0, T: 0 };
  for (const kind of KINDS) fleet[kind] = cellsWith(kind).length / (SHAPES[kind].rows * SHAPES[kind].columns);
  const ground = rows.map((line) => line.replace(/[^#]/g, '.'));
  const tablero = new Tablero({ ...CLASSIC, ground, fleet, counts });
  const random = new Random(rows.join());
  for (const kind of KINDS) {
    for (const cell of cellsWith(kind)) {
      if (tablero.carroAt(cell)) continue;
      if (footprint(kind, cell).some(({ row, column }) => rows[row]?.[column] !== kind)) {
        throw new RangeError(`The ${SHAPES[kind].name} at (${cell.row},${cell.column}) is not whole`);
      }
      tablero.place(inventVehicle(kind, cell, random));
    }
  }
  return { tablero, clues: cellsWith(CLUE).map((cell): Clue => [cell.row, cell.column, tablero.clueAt(cell)]) };
}
