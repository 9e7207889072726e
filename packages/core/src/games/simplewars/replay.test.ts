import { expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { piecesAfter, simplewars } from './index.ts';

test('a replay shows every position of its match, and the ending gives the reason', () => {
  const players = ['a', 'b'].map((id) => ({ id, loadout: { side: 'any' }, team: null }));
  const moment = { now: 0, random: new Random(1) };
  const match = simplewars.start({ players, options: { turnSeconds: 0 }, earlierMatches: 0 }, moment);
  const positions = [match.view(null).pieces];
  while (!match.isOver()) {
    const view = match.view(null);
    match.play(view.turn, simplewars.bot(view.turn, view, 'easy', moment).command, moment);
    positions.push(match.view(null).pieces);
  }
  const [replay] = match.takeReplays();
  expect(positions.map((_, count) => piecesAfter(replay, count))).toEqual(positions);
  expect(match.takeReplays()).toEqual([]);
  expect(match.ending()).toMatchObject({ reason: match.view(null).result.reason });
});
