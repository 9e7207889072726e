import { expect, test } from 'vitest';
import { awardsFor, awardsShown } from './facts.ts';

const best = (amounts, order?) =>
  awardsFor(Object.entries(amounts), [['egg', 'Eggs', Number, (amount) => `${amount} eggs`, order]])[0];

function shown(offers: Record<string, string>, players = 'ABCD') {
  const awards = Object.entries(offers).map(([title, holders]) => ({ title, holders: [...holders] }));
  return awardsShown(awards, { counted: true, placings: [...players] }).map(({ title }) => title);
}

test('an award goes to the best, and is shared only by those who tie', () => {
  expect(best({ A: 3, B: 9, C: 9, D: 8 })).toMatchObject({ holders: ['B', 'C'], line: '9 eggs' });
  expect(best({ A: 3, B: 9, C: 0 }, 1)).toMatchObject({ holders: ['A'], line: '3 eggs' });
  expect(best({ A: 0, B: 0 }).holders).toEqual([]);
});

test('an award that nobody earned, or that everyone shares, is not shown, except to someone who played alone', () => {
  expect(shown({ eye: '', arm: 'ABCD', luck: 'AB' })).toEqual(['luck']);
  expect(shown({ eye: 'A' }, 'A')).toEqual(['eye']);
});

test('someone who is best at nearly everything does not crowd out the others', () => {
  expect(shown({ a: 'A', b: 'A', c: 'A', d: 'A', e: 'A', f: 'A', g: 'B' })).toEqual(['a', 'g', 'b', 'c', 'd', 'e']);
});
