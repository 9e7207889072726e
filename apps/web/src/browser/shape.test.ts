import { expect, test } from 'vitest';
import { inShape } from './shape.ts';

test.each([
  ['7', 1],
  [7, ''],
  [{}, []],
  [[], {}],
  [null, {}],
  ['false', true],
  [{ key: 3 }, { key: '' }],
  [{ names: [1] }, { names: [''] }],
  ['warp', (speed) => speed === 'fast'],
])('%j is not taken for a value like %j', (stored, shape) => {
  expect(inShape(stored, shape)).toBeUndefined();
});

test('a value keeps the fields that its example does not name', () => {
  expect(inShape({ key: 'ABCD', replay: 2 }, { key: '' })).toEqual({ key: 'ABCD', replay: 2 });
});

test('a list loses only its damaged items', () => {
  expect(inShape([{ seed: 'a' }, null, { seed: 1 }, { seed: 'b' }], [{ seed: '' }])).toEqual([
    { seed: 'a' },
    { seed: 'b' },
  ]);
});
