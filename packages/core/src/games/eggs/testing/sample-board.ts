import { allCells, type Cell, isInside, sameCell } from '../../../grid/cell.ts';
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

/** The same on these cells, with every vehicle that is clear of them somewhere else. Nothing if there is no such board. */
export function twinOf(real: Tablero, known: Cell[], random: Random): Tablero | undefined {
  const isTouched = (carro) => carro.cells.some((cell) => known.some((other) => sameCell(cell, other)));
  const twin = new Tablero();
  for (const carro of random.shuffled(real.carros.filter(isTouched))) twin.place(carro);
  const untouched = real.carros.filter((carro) => !isTouched(carro));
  for (const { kind } of untouched) {
    const moved = random
      .shuffled(allCells(twin))
      .map((cell) => inventVehicle(kind, cell, random))
      .find((carro) => !isTouched(carro) && carro.cells.every((cell) => isInside(twin, cell) && !twin.carroAt(cell)));
    if (!moved) return undefined;
    twin.place(moved);
  }
  return untouched.length > 0 ? twin : undefined;
}
