import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCells, isInside } from '../../grid/cell.ts';
import { Random } from '../../random.ts';
import { Caguano } from './caguano.ts';
import { Carro } from './carro.ts';
import { Huevo } from './huevo.ts';
import { Kromi } from './kromi.ts';
import { Tablero } from './tablero.ts';
import { SAMPLE, tableroFrom } from './testing/sample-board.ts';
import { Trupalla } from './trupalla.ts';

const throwAt = (tablero, [row, column]) => tablero.lanzarHuevo({ row, column }, 'p1', 0).points;
const cellsIn = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

describe('scoring', () => {
  test.each([
    ['1,2 2,2 3,2', [3, 3, 13]],
    ['1,2 1,2 2,2', [3, 0, 3]],
    ['1,13 1,13 1,14', [2, 0, 9]],
    ['0,0 0,0 0,1', [1, 0, 0]],
    ['3,9 3,11 3,10', [2, 1, 9]],
    ['14,14', [1]],
  ])('%s pays %j', (throws, points) => {
    const tablero = tableroFrom(SAMPLE);
    expect(cellsIn(throws).map((cell) => throwAt(tablero, cell))).toEqual(points);
  });

  test.each(cellsIn('15,0 -1,0 1.5,0'))('(%d,%d) is refused and spends no egg', (row, column) => {
    const tablero = tableroFrom(SAMPLE);
    expect(() => throwAt(tablero, [row, column])).toThrow('row must be a whole number from 0 to 14');
    expect(tablero.huevos).toEqual([]);
  });

  test.each([
    [15, 122],
    [21, 244],
    [30, 488],
  ])('any order of throws, with repeats, on a plaza of %i totals %i', (size, total) => {
    const property = fc.property(fc.integer(), (seed) => {
      const random = new Random(seed);
      const tablero = Tablero.deal(random, size);
      const cells = random.shuffled([...allCells(tablero), ...tablero.carros.flatMap((carro) => carro.cells)]);
      for (const cell of cells) tablero.lanzarHuevo(cell, 'p1', 0);
      expect([tablero.score, tablero.survivors()]).toEqual([total, []]);
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('the matrix shows vehicles, eggs and the score', () => {
    const tablero = tableroFrom(SAMPLE);
    for (const cell of cellsIn('1,2 0,1')) throwAt(tablero, cell);
    const lines = tablero.mostrarMatriz().split('\n');
    expect(lines.slice(1, 4).map((line) => line.replaceAll(' ', ''))).toEqual([
      '0TH.............',
      '1..H...T......CC',
      '2..K............',
    ]);
    expect(lines.at(-1)).toBe('Score: 3');
  });
});

describe('placement', () => {
  test('is inside, without overlap, and of the whole fleet', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const tablero = Tablero.deal(new Random(seed));
        const cells = tablero.carros.flatMap((carro) => carro.cells);
        expect(tablero.carros.map(({ kind }) => kind).join('')).toBe('KKKCCCCCTTTTTTTTTT');
        expect(cells.every((cell) => isInside(tablero, cell))).toBe(true);
        expect(new Set(cells.map((cell) => JSON.stringify(cell))).size).toBe(29);
      }),
    );
  });

  test('reaches every legal position', () => {
    const seen = { K: new Set(), C: new Set(), T: new Set() };
    for (let seed = 0; seed < 1000; seed++) {
      for (const { kind, row, column } of Tablero.deal(new Random(seed)).carros) seen[kind].add(`${row},${column}`);
    }
    expect([seen.K.size, seen.C.size, seen.T.size]).toEqual([13 * 15, 15 * 14, 15 * 15]);
  });

  test('a nineteenth vehicle is refused', () => {
    expect(() => tableroFrom(SAMPLE).crearCarro('T', new Random(1))).toThrow('already holds its 10 Trupalla');
  });
});

describe('the classes', () => {
  const shared = { row: 1, column: 2, occupants: 4, joinedOn: '2019-10-18' };
  const kromi = new Kromi({ ...shared, yearBuilt: 1980, make: 'Tortuga' });
  const caguano = new Caguano({ ...shared, range: 30, confetti: 'pink' });
  const trupalla = new Trupalla({ ...shared, armour: 5, operator: 'Perno' });
  const huevo = new Huevo({ row: 1, column: 2, points: 3, thrower: 'p1', at: 0 });

  test('describe themselves', () => {
    expect([kromi, caguano, trupalla].every((carro) => carro instanceof Carro)).toBe(true);
    expect([kromi, caguano, trupalla, huevo, tableroFrom(SAMPLE)].map(String)).toEqual([
      'Kromi at (1,2) (2,2) (3,2): occupants 4, joined 2019-10-18, built 1980 by Tortuga',
      'Caguano at (1,2) (1,3): occupants 4, joined 2019-10-18, fires pink confetti 30 m',
      'Trupalla at (1,2): occupants 4, joined 2019-10-18, armour 5, operated by Perno',
      'Huevo at (1,2) by p1: 3 points',
      'Tablero 15×15: vehicles 18, eggs 0, score 0',
    ]);
  });

  test.each([
    ['row', -1, kromi],
    ['occupants', 0, kromi],
    ['joinedOn', '2019-02-31', kromi],
    ['yearBuilt', 1.5, kromi],
    ['make', '  ', kromi],
    ['range', 0, caguano],
    ['confetti', 'beige', caguano],
    ['armour', 6, trupalla],
    ['operator', '', trupalla],
    ['points', 14, huevo],
  ])('setting %s to %j is refused by name and changes nothing', (field, value, object) => {
    const before = object[field];
    expect(() => Object.assign(object, { [field]: value })).toThrow(field);
    expect(object[field]).toBe(before);
  });
});
