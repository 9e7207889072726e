import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BotMatch } from '../../bot-match.ts';
import { allCells } from '../../grid/cell.ts';
import { Random } from '../../random.ts';
import { eggs } from './game.ts';
import { CLASSIC_PRESET } from './pace.ts';
import { Tablero } from './tablero.ts';
import { at, land, matchOn, OPEN } from './testing/matches.ts';
import { SAMPLE, tableroFrom, twinOf } from './testing/sample-board.ts';

const race = (options = {}, tablero = tableroFrom(SAMPLE)) => matchOn(tablero, options);

function disable(match, kinds, now) {
  const carros = tableroFrom(SAMPLE).carros.filter(({ kind }) => kinds.includes(kind));
  for (const { row, column } of carros.flatMap(({ cells }) => cells)) land(match, 'p1', row, column, now);
}

describe('the pace', () => {
  test('nothing lands during the countdown', () => {
    expect(land(race(), 'p1', 0, 0, OPEN - 1)).toEqual({ ok: false, error: 'not-yet' });
    expect(land(race(), 'p1', 0, 0, OPEN).ok).toBe(true);
  });

  test.each([
    ['a miss costs a reload', 6, 1400],
    ['a hit costs a flight', 0, 300],
  ])('%s, less the slack', (_title, row, wait) => {
    const match = race();
    land(match, 'p1', row, 0, OPEN);
    expect(land(match, 'p1', 6, 1, OPEN + wait - 1).error).toBe('reloading');
    expect(land(match, 'p2', 6, 2, OPEN).ok).toBe(true);
    expect(land(match, 'p1', 6, 1, OPEN + wait).ok).toBe(true);
  });

  test('without a reload any number land together, and repeats take no room', () => {
    const match = race(CLASSIC_PRESET);
    for (let egg = 0; egg < 1000; egg++) expect(land(match, 'p1', 0, 0, OPEN).ok).toBe(true);
    expect(match.save().plazas[0].tablero.eggs).toHaveLength(1);
    expect(match.view().tallies.p1).toEqual({ thrown: 1000, hits: 1, finished: 1, streak: 0 });
    expect(match.deadline()).toBeUndefined();
  });

  test('whoever is beaten to a cell is told by whom', () => {
    const match = race();
    land(match, 'p1', 1, 2, OPEN);
    expect(land(match, 'p2', 1, 2, OPEN).answer).toEqual({ points: 0, beatenBy: 'p1' });
  });
});

describe('rounds', () => {
  test('the clock drops to 15 s once only Trupallas are left, and never rises', () => {
    const [early, late] = [race({ reloadMs: 0 }), race({ reloadMs: 0 })];
    disable(early, 'K', 10_000);
    expect(early.deadline()).toBe(183_000);
    disable(early, 'C', 10_000);
    expect(early.deadline()).toBe(25_000);
    disable(late, 'KC', 180_000);
    expect(late.deadline()).toBe(183_000);
  });

  test('the board is uncovered for 8 s, then points carry over to a new one', () => {
    const match = race({ rounds: 2 });
    land(match, 'p2', 1, 2, OPEN);
    match.expire(at(183_000));
    expect(match.view().board[1]).toBe('..H...T......CC');
    expect(match.view().survivors).toHaveLength(18);
    expect(land(match, 'p1', 0, 0, 183_000).error).toBe('round-over');
    expect(match.deadline()).toBe(191_000);
    match.expire(at(191_000));
    expect([match.boardsDealt(), match.view().board.join('')]).toEqual([2, '.'.repeat(225)]);
    expect(match.standings()[0]).toEqual({ player: 'p2', score: 3, rank: 1 });
  });

  test('the last vehicle of the last round ends the match, and leaves a replay', () => {
    const match = race(CLASSIC_PRESET);
    disable(match, 'KCT', OPEN);
    expect([match.isOver(), match.standings()[0].score]).toEqual([true, 122]);
    expect(match.takeReplays().map(({ tablero }) => Tablero.restore(tablero).score)).toEqual([122]);
  });

  test('equal points share a rank, and a latecomer throws at once', () => {
    const match = race();
    match.join('p3', at(0));
    land(match, 'p3', 0, 0, OPEN);
    land(match, 'p1', 14, 14, OPEN);
    expect(match.standings().map(({ player, rank }) => `${rank} ${player}`)).toEqual(['1 p1', '1 p3', '3 p2']);
  });
});

test('boards that differ only in unhit cells give identical views, events and answers', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 0, max: 150 }), (seed, count) => {
      const random = new Random(seed);
      const real = Tablero.deal(random);
      const targets = random.shuffled(allCells(real)).slice(0, count);
      const twin = twinOf(real, targets, random);
      fc.pre(twin !== undefined);

      const seenOn = (tablero) => {
        const match = race({ reloadMs: 0 }, tablero);
        const played = targets.map(({ row, column }) => land(match, 'p1', row, column, OPEN));
        return JSON.stringify([played, match.view(), match.deadline(), match.standings()]);
      };
      expect(seenOn(twin)).toBe(seenOn(real));
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('the %s bot beats the %s one', (stronger, weaker) => {
  const winners = Array.from({ length: 20 }, (_, seed) => {
    return new BotMatch(eggs, [weaker, stronger], seed, { rounds: 1 }).run(1000).standings()[0].player;
  });
  expect(winners.filter((player) => player === 'p2').length).toBeGreaterThanOrEqual(15);
});
