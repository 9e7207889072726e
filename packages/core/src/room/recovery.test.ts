import * as v from 'valibot';
import { expect, test } from 'vitest';
import { eggs } from '../games/eggs/index.ts';
import { Random } from '../random.ts';
import { Effects } from './effects.ts';
import { MatchRunner } from './match-runner.ts';
import { stop } from './recovery.ts';
import { resultOf } from './result.ts';

test.each([
  [31, true],
  [0, false],
])('a match stopped as it was dealt, whose players had tied on %i, counts: %s', (score, counted) => {
  const step = { now: 0, random: new Random(1), effects: new Effects() };
  const players = ['p1', 'p2'].map((id) => ({ id, team: null, loadout: {} }));
  const runner = MatchRunner.start(eggs, { players, options: v.parse(eggs.options, {}), earlierMatches: 0 }, step);
  stop(runner, () => players.map(({ id }) => ({ player: id, score, rank: 1 })));
  runner.settle(step);
  const when = { match: 1, night: 1, endedAt: 0, durationMs: 0 };
  expect(resultOf(runner, when, [], false, {})).toMatchObject({ reason: 'interrupted', counted });
});
