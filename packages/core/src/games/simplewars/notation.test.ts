import { expect, test } from 'vitest';
import { formatMove, parseMove } from './notation.ts';

test.each(['a0c2', 'A0C2', '  a0 c2\r', 'a 0 c 2', 'a0-c2', 'a0, c2', 'a0 -> c2', 'a0→c2'])('reads %j', (typed) => {
  expect(parseMove(typed)).toEqual({ from: { row: 0, column: 0 }, to: { row: 2, column: 2 } });
});

test.each(['', 'a0', '0a2c', 'a0c', 'a0c2d4', 'ñ0c2', 'a-1c2'])('%j is not a move', (typed) => {
  expect(parseMove(typed)).toBeUndefined();
});

test('writes what it reads, cells off the board too', () => {
  expect(['o9k9', 'z10a0'].map((typed) => formatMove(parseMove(typed)))).toEqual(['o9k9', 'z10a0']);
});
