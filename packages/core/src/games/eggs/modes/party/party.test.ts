import { describe, expect, test } from 'vitest';
import { Random } from '../../../../random.ts';
import { at, land, matchOn, OPEN, scores, seenBy } from '../../testing/matches.ts';
import { SAMPLE, tableroFrom, twinOf } from '../../testing/sample-board.ts';
import { LIMOUSINE_POINTS, limousineAt } from './limousine.ts';

function party({ pockets = {}, players = 3, tablero = tableroFrom(SAMPLE), teams = {}, ...options } = {}) {
  return matchOn(tablero, { mode: 'party', reloadMs: 0, ...options }, players, ({ throwers, kept }) => {
    kept.pockets = pockets;
    for (const [id, thrower] of throwers) thrower.team = teams[id] ?? null;
  });
}

/** Row 6 of the sample is empty. */
const miss = (match, player, column, now = OPEN) => land(match, player, 6, column, now);
const smear = (match, player, victim, now = OPEN) => match.play(player, { type: 'smear', player: victim }, at(now));

describe('earning a special egg', () => {
  test('takes three misses in a row, or two for the last third', () => {
    const match = party();
    miss(match, 'p1', 0);
    miss(match, 'p1', 1);
    land(match, 'p1', 1, 2);
    land(match, 'p2', 0, 0);
    for (const column of [2, 3]) miss(match, 'p1', column);
    for (const column of [4, 5]) miss(match, 'p3', column);
    expect(match.view('p1')).toMatchObject({ special: null, missesToGo: 1 });
    expect(match.view('p3').special).not.toBeNull();
    miss(match, 'p1', 6);
    expect(match.view('p1').special).not.toBeNull();
    expect(match.view(null).special).toBeNull();
  });

  test('one is held until it is used, from round to round', () => {
    const match = party({ pockets: { p1: 'spy' } });
    for (let column = 0; column < 8; column++) miss(match, 'p1', column);
    match.expire(at(183_000));
    match.skip(at(184_000));
    expect(match.view('p1')).toMatchObject({ round: 2, special: 'spy' });
  });

  test.each([
    ['the host has switched them off', { rottenEggs: false }, false],
    ['there is no rival', { players: 1 }, false],
    ['they are allowed', {}, true],
  ])('Rotten eggs, when %s', (_title, options, isEarned) => {
    const earned = Array.from({ length: 30 }, (_, seed) => {
      const match = party(options);
      for (const column of [0, 1, 2]) miss(match, 'p1', column, OPEN + seed);
      return match.view('p1').special;
    });
    expect(earned.includes('rotten')).toBe(isEarned);
  });

  test('one that is not held is refused', () => {
    const match = party({ pockets: { p1: 'spy' } });
    expect(land(match, 'p1', 6, 6, OPEN, 'omelette').error).toBe('no-special');
    expect(smear(match, 'p1', 'p2').error).toBe('no-special');
    expect(land(match, 'p1', 6, 6, OPEN, 'spy').ok).toBe(true);
    expect(land(match, 'p1', 6, 7, OPEN, 'spy').error).toBe('no-special');
  });
});

test('an Omelette lands on a plus of five cells, as one egg whose clues are secret', () => {
  const match = party({ pockets: { p1: 'omelette', p2: 'omelette' } });
  expect(land(match, 'p1', 2, 2, OPEN, 'omelette').answer).toEqual({ points: 19 });
  expect(match.view('p1')).toMatchObject({
    special: null,
    clues: [
      [2, 1, 3],
      [2, 3, 3],
    ],
  });
  expect(match.view('p2').clues).toEqual([]);
  expect(land(match, 'p2', 14, 0, OPEN, 'omelette').answer).toEqual({ points: 0, clue: 1 });
  expect(match.view(null).splats).toHaveLength(5 + 3);
});

test('a Spy shows its thrower the cells around it, and nobody else', () => {
  const real = tableroFrom(SAMPLE);
  const spyOn = (tablero) => {
    const match = party({ pockets: { p1: 'spy' }, tablero });
    const played = land(match, 'p1', 2, 3, OPEN, 'spy');
    return { own: match.view('p1').spied, others: [seenBy('p2', match, played), seenBy(null, match, played)] };
  };
  const [one, twin] = [spyOn(real), spyOn(twinOf(real, [{ row: 2, column: 3 }], new Random(1)))];
  expect(one.own.filter(([, , kind]) => kind)).toEqual([
    [1, 2, 'K'],
    [2, 2, 'K'],
    [3, 2, 'K'],
  ]);
  expect(one.own).toHaveLength(8);
  expect(twin.own).not.toEqual(one.own);
  expect(twin.others).toEqual(one.others);
});

describe('a Rotten egg', () => {
  test('smears a rival, who cannot be smeared again for 10 s', () => {
    const match = party({ pockets: { p1: 'rotten', p2: 'rotten' } });
    expect(smear(match, 'p1', 'p3').ok).toBe(true);
    expect(match.view('p3').smears).toEqual({ p3: { by: 'p1', at: OPEN } });
    expect(smear(match, 'p2', 'p3', OPEN + 9999)).toMatchObject({
      error: 'shielded',
      detail: { until: OPEN + 10_000 },
    });
    expect(smear(match, 'p2', 'p3', OPEN + 10_000).ok).toBe(true);
  });

  test.each(['p1', 'p2', 'p9', '__proto__'])('is kept if aimed at %s, who is no rival', (victim) => {
    const match = party({ pockets: { p1: 'rotten' }, teams: { p1: 0, p2: 0, p3: 1 } });
    expect(smear(match, 'p1', victim).error).toBe('bad-command');
    expect(match.view('p1').special).toBe('rotten');
  });
});

test('the last round pays double, to finders too', () => {
  const match = party({ rounds: 1 });
  land(match, 'p1', 1, 13);
  land(match, 'p2', 1, 14);
  expect(scores(match)).toEqual({ p1: 2 * (2 + 7), p2: 2 * (2 + 3), p3: 0 });
});

test('it ends with a limousine that everyone may hit three times, where it is when the egg lands', () => {
  const match = party({ rounds: 1, players: 12 });
  while (!match.view(null).limousine) match.expire(at(match.deadline()));
  const { limousine, plaza, endsAt } = match.view('p1');
  const now = (limousine[0].from + limousine[0].to) / 2;
  const { row, middle } = limousineAt(limousine, 15, now);
  expect([plaza.length, middle]).toEqual([12, 7.5]);
  expect(land(match, 'p1', row, 7, now + 600).answer.points).toBe(0);
  const points = [6, 7, 8, 7].map((column) => land(match, 'p2', row, column, now).answer.points);
  expect(points).toEqual([LIMOUSINE_POINTS, LIMOUSINE_POINTS, LIMOUSINE_POINTS, 0]);
  match.expire(at(endsAt));
  expect(match.isOver()).toBe(true);
});
