import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewMove } from './moves.ts';
import { formatCell } from './notation.ts';
import { start } from './testing/positions.ts';

test('three whole pieces a side stand on distinct cells, and no first move can hit', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(3), (seed, earlierMatches) => {
      const { pieces, turn, moves } = start({ seed, earlierMatches }).view(null);
      expect(pieces.map(({ owner, kind, hp }) => `${owner} ${kind} ${hp}`)).toEqual([
        ...Array(3).fill('ana Soldier 3'),
        ...Array(3).fill('bo MageSoldier 3'),
      ]);
      expect(new Set(pieces.map(formatCell)).size).toBe(6);
      expect(moves.length).toBeGreaterThan(0);
      expect(moves.flatMap((first) => previewMove(pieces, turn, first).hits)).toEqual([]);
    }),
    { numRuns: 50 },
  );
});

test('the first seat moves first, and that alternates between matches', () => {
  expect([0, 1, 2].map((earlierMatches) => start({ earlierMatches }).view(null).turn)).toEqual(['ana', 'bo', 'ana']);
});

test.each([
  ['any', 'any', 0, 'soldiers'],
  ['zombies', 'any', 0, 'zombies'],
  ['any', 'soldiers', 0, 'zombies'],
  ['any', 'zombies', 0, 'soldiers'],
  ['zombies', 'soldiers', 0, 'zombies'],
  ['zombies', 'zombies', 0, 'soldiers'],
  ['zombies', 'zombies', 1, 'zombies'],
])('wishes for %s and %s, after %i matches, make the first seat the %s', (one, two, earlierMatches, side) => {
  const { sides, pieces } = start({ sides: [one, two], earlierMatches }).view(null);
  expect(sides[0]).toEqual({ player: 'ana', side, hp: 9 });
  expect(sides[1].side).not.toBe(side);
  expect(pieces[0].kind).toBe(side === 'soldiers' ? 'Soldier' : 'MageSoldier');
});
