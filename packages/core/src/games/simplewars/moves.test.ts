import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCells, manhattan } from '../../grid/cell.ts';
import { BOARD } from './board.ts';
import { afterMove, legalMoves, pieceAt, previewMove } from './moves.ts';
import { formatCell, formatMove } from './notation.ts';
import { crowdedPositions, move, position, written } from './testing/positions.ts';

describe('walking', () => {
  test.each([
    ['in the open', 'h4', '', 40],
    ['with an enemy directly beside it', 'h4', 'i4', 37],
    ['with a friend directly beside it', 'h4 h5', '', 37],
    ['in a corner', 'a0', '', 14],
    ['boxed into a corner', 'a0', 'a1 b0', 0],
  ])('a piece %s', (_, soldiers, zombies, targets) => {
    const moves = legalMoves(position(soldiers, zombies), 'ana');
    expect(moves.filter(({ from }) => soldiers.startsWith(formatCell(from)))).toHaveLength(targets);
  });

  test('the path goes round what is in the way', () => {
    const { path } = previewMove(position('a0', 'b0'), 'ana', move('a0c0'));
    expect(path.map(formatCell)).toEqual(['a0', 'a1', 'b1', 'c1', 'c0']);
  });

  test.each([
    ['p0o0', 'off-board'],
    ['a0a10', 'off-board'],
    ['e5e6', 'no-piece'],
    ['b0c0', 'not-your-piece'],
    ['a0a0', 'must-move'],
    ['a0b0', 'occupied'],
    ['a0a2', 'occupied'],
    ['a0c3', 'too-far'],
    ['a0d0', 'blocked'],
  ])('%s is refused as %s', (typed, error) => {
    expect(previewMove(position('a0 a2', 'b0'), 'ana', move(typed))).toEqual({ ok: false, error });
  });

  test('exactly the listed moves are accepted, each along a free path of 1 to 4 single steps', () => {
    fc.assert(
      fc.property(crowdedPositions, (pieces) => {
        const tried = pieces.flatMap((from) => allCells(BOARD).map((to) => ({ from, to })));
        const accepted = tried.filter((attempt) => previewMove(pieces, 'ana', attempt).ok);
        expect(accepted.map(formatMove).sort()).toEqual(legalMoves(pieces, 'ana').map(formatMove).sort());
        for (const attempt of accepted) {
          const { path } = previewMove(pieces, 'ana', attempt);
          expect(formatMove({ from: path[0], to: path.at(-1) })).toBe(formatMove(attempt));
          expect([2, 3, 4, 5]).toContain(path.length);
          expect(path.slice(1).every((step, i) => manhattan(path[i], step) === 1 && !pieceAt(pieces, step))).toBe(true);
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe('hitting', () => {
  test.each([
    ['an enemy diagonally beside the arrival loses 1', 'a0', 'd3', 'a0c2', 'c2:3 d3:2'],
    ['two enemies both lose 1, and a friend nothing', 'a0 b3', 'd3 d2', 'a0c2', 'c2:3 b3:3 d3:2 d2:2'],
    ['a piece at 0 leaves', 'a0', 'd3:1 o9', 'a0c2', 'c2:3 o9:3'],
    ['an enemy passed on the way loses nothing', 'a0', 'b1', 'a0e0', 'e0:3 b1:3'],
    ['a piece that stays where it is hits nobody', 'a0 h4', 'h5', 'a0a1', 'a1:3 h4:3 h5:3'],
  ])('%s', (_, soldiers, zombies, typed, expected) => {
    expect(written(afterMove(position(soldiers, zombies), 'ana', move(typed)))).toBe(expected);
  });
});
