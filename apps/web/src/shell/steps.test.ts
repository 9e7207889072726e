import { completeResult } from '@oscurilandia/core/room';
import { expect, test } from 'vitest';
import { stepsOf } from './steps.ts';

/** Each row is a name, a rank, a score and perhaps a team. */
function podiumOf(rows: [string, number, number, number?][], counted = true) {
  const placings = rows.map(([id, rank, score, team = null]) => ({
    id,
    name: id,
    look: 0,
    bot: null,
    team,
    score,
    rank,
  }));
  const result = completeResult({ match: 1, game: 'eggs', endedAt: 0, durationMs: 0, boards: 1, placings, counted });
  return stepsOf(result).map(
    ({ rank, medallists }) => `${rank}: ${medallists.map(({ members }) => members.map(({ id }) => id).join('+'))}`,
  );
}

test('four who tie for first all stand on the top step', () => {
  expect(
    podiumOf([
      ['A', 1, 5],
      ['B', 1, 5],
      ['C', 1, 5],
      ['D', 1, 5],
      ['E', 5, 2],
    ]),
  ).toEqual(['1: A,B,C,D']);
});

test('the best team wins, even against the best player', () => {
  expect(
    podiumOf([
      ['A', 1, 9, 0],
      ['B', 2, 6, 1],
      ['C', 3, 5, 1],
      ['D', 4, 0, 0],
    ]),
  ).toEqual(['1: B+C', '2: A+D']);
});

test('a match that did not count has no podium', () => {
  expect(
    podiumOf(
      [
        ['A', 1, 0],
        ['B', 1, 0],
      ],
      false,
    ),
  ).toEqual([]);
});
