import { Random } from '@oscurilandia/core';
import { CLASSIC } from '@oscurilandia/core/games/eggs';
import { GRADES, nextProof } from '@oscurilandia/core/games/eggs/solver';
import { expect, test } from 'vitest';
import { hintFor, restOf } from './hint.ts';
import { PLAZAS } from './plazas.ts';
import { NO_MOVES, positionOf } from './position.ts';

test.each(PLAZAS)('on plaza $id hints are true and lead to a win, whatever else is thrown or marked', (plaza) => {
  const random = new Random(plaza.id);
  const holdsVehicle = (cell) => /[KCT]/.test(plaza.rows.join('')[cell]);
  const moves = { eggs: [], marks: [], isHinted: true };
  let position = positionOf(plaza, moves);
  let hint = hintFor(position);
  for (let step = 0; !position.end && step < 400; step++) {
    const wrongMarks = position.marks.filter(holdsVehicle);
    expect(hint.reason === 'wrongMark').toBe(wrongMarks.length > 0);
    expect(GRADES[hint.reason] ?? 1).toBeLessThanOrEqual(plaza.grade);
    expect(hint.cells.map(holdsVehicle)).toEqual(hint.cells.map(() => hint.finds === 'vehicle'));
    for (const { among, hidden } of hint.clues) expect(among.filter(holdsVehicle)).toHaveLength(hidden);

    const wild = random.pick(position.known.isOpen.flatMap((isOpen, cell) => (isOpen ? [cell] : [])));
    const chance = random.fraction();
    if (chance < 0.1) moves.marks.push(wild);
    else if (chance < 0.15 && position.eggsLeft > 1) moves.eggs.push(wild);
    else if (hint.reason === 'wrongMark') moves.marks = moves.marks.filter((mark) => mark !== hint.cells[0]);
    else moves[hint.finds === 'clear' ? 'marks' : 'eggs'].push(random.pick(hint.cells));
    position = positionOf(plaza, moves);
    hint = restOf(hint, position) ?? hintFor(position);
  }
  expect(position.end).toBe('won');
});

const SMALL = { rows: ['oT..', '....'], counts: CLASSIC.counts };

test.each([
  [[1], false, { end: 'won', stars: 3, eggsLeft: 3 }],
  [[1], true, { end: 'won', stars: 2, eggsLeft: 3 }],
  [[4, 1], false, { end: 'won', stars: 2, eggsLeft: 2 }],
  [[4, 5, 1], true, { end: 'won', stars: 1, eggsLeft: 1 }],
  [[4, 5, 2], false, { end: 'lost', eggsLeft: 0 }],
  [[4, 4, 4, 99, -1, 0.5], false, { end: undefined, eggsLeft: 2 }],
])('eggs at %j, hinted: %s', (eggs, isHinted, expected) => {
  expect(positionOf(SMALL, { ...NO_MOVES, eggs, isHinted })).toMatchObject(expected);
});

test('the crosses of a hint stay while they are marked one by one', () => {
  const plaza = PLAZAS[22];
  const moves = { eggs: [], marks: [], isHinted: true };
  for (let hint = hintFor(positionOf(plaza, moves)); hint; hint = hintFor(positionOf(plaza, moves))) {
    for (const [done, cell] of hint.cells.entries()) {
      if (hint.finds === 'clear') expect(restOf(hint, positionOf(plaza, moves)).cells).toEqual(hint.cells.slice(done));
      moves[hint.finds === 'clear' ? 'marks' : 'eggs'].push(cell);
    }
  }
  expect(moves.marks.length).toBeGreaterThan(3);
});

test('a hint shows where a Caguano cannot fit, sooner than ask for all six to be parked', () => {
  const position = positionOf(PLAZAS[26], NO_MOVES);
  expect(position.known.left.C).toBe(6);
  expect(nextProof(position.known).reason).toBe('lastRoom');
  expect(hintFor(position).reason).toBe('cramped');
});
