import type { Piece, PlayedMove } from '@oscurilandia/core/games/simplewars';
import { expect, test } from 'vitest';
import { isShowing, piecesSeenAt, STEP_MS, type Walk, withWalk } from './walks.ts';

const soldier: Piece = { id: 0, kind: 'Soldier', owner: 'ana', hp: 1, row: 0, column: 0 };
const zombie: Piece = { id: 1, kind: 'MageSoldier', owner: 'beto', hp: 3, row: 2, column: 3 };

function moveOf(number: number, piece: Piece, steps: [number, number][], hits: Piece[]): PlayedMove {
  const path = [[piece.row, piece.column], ...steps].map(([row = 0, column = 0]) => ({ row, column }));
  const [from = piece, to = piece] = [path[0], path.at(-1)];
  const felled = hits.filter(({ hp }) => hp === 0).length;
  return { number, player: piece.owner, from, to, damage: hits.length, felled, timedOut: false, piece, path, hits };
}

const arrived = { ...soldier, row: 1, column: 2 };
const hurt = { ...zombie, hp: 2 };
const attack = moveOf(
  1,
  soldier,
  [
    [1, 0],
    [1, 1],
    [1, 2],
  ],
  [hurt],
);
const answer = moveOf(2, hurt, [[1, 3]], [{ ...arrived, hp: 0 }]);
const latest = [{ ...hurt, row: 1 }];
const walks = withWalk(withWalk([], attack, 0), answer, 10);
const [first, second] = walks as [Walk, Walk];
const seenAt = (time: number) => piecesSeenAt(latest, walks, time).sort((a, b) => a.id - b.id);

test('a piece walks its path round the corner, not the straight line', () => {
  expect(seenAt(0)).toEqual([soldier, zombie]);
  expect(seenAt(STEP_MS / 2)[0]).toMatchObject({ row: 0.5, column: 0 });
  expect(seenAt(STEP_MS * 1.5)[0]).toMatchObject({ row: 1, column: 0.5 });
});

test('an answer waits for the walk before it, and hearts go only as each blow lands', () => {
  expect(second.startsAt).toBe(first.endsAt);
  expect(seenAt(first.landsAt - 1)).toEqual([arrived, zombie]);
  expect(seenAt(first.landsAt)).toEqual([arrived, hurt]);
  expect(seenAt(second.landsAt - 1)).toEqual([arrived, ...latest]);
  expect(seenAt(second.landsAt)).toEqual(latest);
});

test('the board comes to rest', () => {
  expect(walks.map((walk) => isShowing(walk, second.landsAt))).toContain(true);
  expect(walks.map((walk) => isShowing(walk, 5000))).toEqual([false, false]);
});

test('walks are dropped after a missed move', () => {
  expect(withWalk(walks, { ...attack, number: 4 }, 20)).toMatchObject([{ startsAt: 20 }]);
});

test('a flood of moves never leaves the board more than a second behind', () => {
  let queue: Walk[] = [];
  for (let number = 1; number <= 20; number++) {
    queue = withWalk(queue, { ...attack, number }, 0);
    expect(queue.at(-1)?.startsAt).toBeLessThanOrEqual(1000);
  }
});
