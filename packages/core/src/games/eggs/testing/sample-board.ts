import { allCells } from '../../../grid/cell.ts';
import { Random } from '../../../random.ts';
import { Tablero } from '../tablero.ts';
import { inventVehicle } from '../vehicle.ts';

export const SAMPLE = [
  'T..............',
  '..K...T......CC',
  '..K............',
  '..K......CCT...',
  '..T............',
  '....CC......T..',
  '...............',
  '..T....T...K...',
  '...........K...',
  '...K.......K...',
  '...K....T...T..',
  '...K...........',
  '...............',
  '.CC.....CC.....',
  '..............T',
];

export function tableroFrom(lines: string[]): Tablero {
  const tablero = new Tablero();
  for (const cell of allCells(tablero)) {
    const kind = lines[cell.row][cell.column];
    if (kind !== '.' && !tablero.carroAt(cell)) tablero.place(inventVehicle(kind, cell, new Random(kind)));
  }
  return tablero;
}
