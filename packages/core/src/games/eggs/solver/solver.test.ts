import { describe, expect, test } from 'vitest';
import { allCells, cellAtIndex, indexOfCell } from '../../../grid/cell.ts';
import { Random } from '../../../random.ts';
import { footprint, KINDS } from '../fleet.ts';
import { PLACES } from '../places.ts';
import { CLASSIC, countedFrom, gridOf, hasGround, square } from '../rules.ts';
import { Tablero } from '../tablero.ts';
import {
  allProofs,
  dealWithoutGuess,
  evidenceOf,
  GRADES,
  gradeOf,
  knowledgeOf,
  narrowed,
  nextProof,
  provenCells,
  readWritten,
  writePlaza,
} from './index.ts';

const SMALL = [
  { ground: square(4), fleet: { K: 1, C: 1, T: 2 } },
  { ground: square(5), fleet: { K: 2, C: 1, T: 0 } },
  { ground: ['.....', '.....', '..#..', '.....'], fleet: { K: 0, C: 3, T: 1 } },
  { ground: Array(6).fill('....'), fleet: { K: 3, C: 0, T: 0 } },
  { ground: square(4), fleet: { K: 1, C: 1, T: 1 }, counts: PLACES.searchlights.counts },
  { ground: square(5), fleet: { K: 1, C: 1, T: 1 }, counts: PLACES.belfry.counts },
].map((rules) => ({ ...CLASSIC, ...rules }));

/** The cells under the fleet, in each of the layouts that would show this evidence. It shares nothing with the solver. */
function everyLayout({ board, fleet, splats, wrecks, clues, counts }) {
  const grid = gridOf(board);
  const at = (row, column) => row * grid.columns + column;
  const hits = new Map(splats.filter((splat) => splat[3]).map(([, row, column, kind]) => [at(row, column), kind]));
  const empty = new Set(clues.map(([row, column]) => at(row, column)));
  const sums = clues.map(([row, column, count]) => [
    countedFrom(board, counts, { row, column }).map((cell) => indexOfCell(grid, cell)),
    count,
  ]);
  const waysOf = (kind) =>
    allCells(grid)
      .map((cell) => footprint(kind, cell))
      .filter((cells) => cells.every((cell) => hasGround(board, cell)))
      .map((cells) => cells.map((cell) => indexOfCell(grid, cell)))
      .filter((cells) => cells.every((cell) => !empty.has(cell) && (hits.get(cell) ?? kind) === kind))
      .filter((cells) => {
        const isWreck = wrecks.some(({ vehicle }) => vehicle.kind === kind && indexOfCell(grid, vehicle) === cells[0]);
        const touchesWreck = wrecks.some(({ vehicle }) =>
          footprint(vehicle.kind, vehicle).some((cell) => cells.includes(indexOfCell(grid, cell))),
        );
        return isWreck || (!touchesWreck && cells.some((cell) => !hits.has(cell)));
      });
  const ways = Object.fromEntries(KINDS.map((kind) => [kind, waysOf(kind)]));
  const kinds = KINDS.flatMap((kind) => Array(fleet[kind]).fill(kind));
  const layouts = [];
  const park = (index, from, taken) => {
    const kind = kinds[index];
    if (!kind) {
      const addsUp = sums.every(([cells, count]) => cells.filter((cell) => taken.includes(cell)).length === count);
      if (addsUp && [...hits.keys()].every((cell) => taken.includes(cell))) layouts.push(taken);
      return;
    }
    for (const [way, cells] of ways[kind].entries()) {
      if (way < from || cells.some((cell) => taken.includes(cell))) continue;
      park(index + 1, kinds[index + 1] === kind ? way + 1 : 0, [...taken, ...cells]);
    }
  };
  park(0, 0, []);
  return layouts;
}

test('every proof holds in every layout that fits the evidence', () => {
  const random = new Random('exhaustive');
  const reasons = new Set();
  for (let plaza = 0; plaza < 600; plaza++) {
    const tablero = Tablero.deal(random, SMALL[plaza % SMALL.length]);
    const cells = random.shuffled(allCells(tablero).filter((cell) => hasGround(tablero.rules.ground, cell)));
    for (const cell of cells.slice(0, random.between(4, 10))) tablero.lanzarHuevo(cell, 'a', 0);
    const evidence = evidenceOf({ tablero, clues: [] });
    const layouts = everyLayout(evidence);
    expect(layouts.length).toBeGreaterThan(0);
    const timesUsed = (cell) => layouts.filter((layout) => layout.includes(cell)).length;
    for (const { reason, finds, cells } of allProofs(knowledgeOf(evidence))) {
      reasons.add(reason);
      expect(cells.map(timesUsed), reason).toEqual(cells.map(() => (finds === 'vehicle' ? layouts.length : 0)));
    }
    for (const cell of provenCells(evidence)) expect(timesUsed(indexOfCell(tablero, cell))).toBe(layouts.length);
  }
  expect(reasons).toEqual(new Set(Object.keys(GRADES)));
});

describe.each([1, 2, 3])('a deal of grade %i', (grade) => {
  const rules = { ...CLASSIC, ground: square(7), fleet: { K: 2, C: 3, T: grade === 3 ? 1 : 4 } };
  const deal = (seed) => dealWithoutGuess(new Random(seed), rules, grade);

  test('is the same for one seed, and survives being written down', () => {
    const written = writePlaza(deal(1));
    expect(writePlaza(deal(1))).toEqual(written);
    expect(writePlaza(readWritten(written))).toEqual(written);
    expect(readWritten(written).clues).toEqual(deal(1).clues);
  });

  test('has a vehicle to prove until the end, whatever else is thrown', () => {
    for (let seed = 0; seed < 25; seed++) {
      const [plaza, random] = [deal(seed), new Random(seed)];
      expect(gradeOf(plaza)).toBeLessThanOrEqual(grade);
      while (plaza.tablero.survivors().length > 0) {
        const proven = provenCells(evidenceOf(plaza), grade);
        expect(proven.length).toBeGreaterThan(0);
        const wild = allCells(plaza.tablero).filter((cell) => !plaza.tablero.firstEggAt(cell));
        plaza.tablero.lanzarHuevo(random.pick(random.fraction() < 0.3 ? wild : proven), 'a', 0);
      }
    }
  });

  test('is finished by following the hints, with none above its grade', () => {
    for (let seed = 0; seed < 25; seed++) {
      const plaza = deal(seed);
      const marks = [];
      while (plaza.tablero.survivors().length > 0) {
        const { reason, finds, cells } = nextProof(narrowed(knowledgeOf(evidenceOf(plaza)), marks));
        expect(GRADES[reason]).toBeLessThanOrEqual(grade);
        if (finds === 'clear') marks.push(...cells);
        else for (const cell of cells) plaza.tablero.lanzarHuevo(cellAtIndex(plaza.tablero, cell), 'a', 0);
      }
      expect(plaza.tablero.huevos.every((huevo) => huevo.points > 0)).toBe(true);
    }
  });
});

test('a plaza that needs a guess has no grade', () => {
  expect(gradeOf(readWritten({ rows: ['oT', '..'], counts: CLASSIC.counts }))).toBeUndefined();
});

test('rules that leave no room for clues are refused', () => {
  const rules = { ...CLASSIC, ground: square(3), fleet: { K: 0, C: 0, T: 9 } };
  expect(() => dealWithoutGuess(new Random(1), rules, 1)).toThrow('too crowded');
});

test('a vehicle that is not whole is refused', () => {
  expect(() => readWritten({ rows: ['C.C'], counts: CLASSIC.counts })).toThrow('Caguano at (0,0) is not whole');
});
