import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { ABSENCE_GRACE_MS, SHORTEST_TURN_MS } from './clock.ts';
import { tactics } from './game.ts';
import { LOG_LENGTH } from './log.ts';
import { at, cell, endTurns, eventsOf, matchAt, start, typesOf, unit, wielder } from './testing/scenes.ts';

const resign = (match, player) => match.play(player, { type: 'resign' }, at());
const hero = (owner, place, hp = 50) => wielder(owner, 'spear', place, { hp });
const trio = (options) => matchAt('abc', [hero('a', [0, 0]), hero('b', [0, 1]), hero('c', [8, 8])], options);

describe('a seed', () => {
  function opening(seats, seed, moment) {
    const match = start(seats, { seed }, {}, moment);
    const { field, units } = match.view(null);
    const turns = endTurns(match, 20).map((player) => seats.indexOf(player));
    return { field, turns, units: units.map((each) => ({ ...each, owner: seats.indexOf(each.owner) })) };
  }

  test('gives the same field and turns by seat, whoever sits there', () => {
    expect(opening('zyxw', 7, { now: 0, random: new Random('other') })).toEqual(opening('abcd', 7));
    expect(opening('abcd', 8).turns).not.toEqual(opening('abcd', 7).turns);
  });

  test('is the same however it is typed', () => {
    expect(opening('ab', ' 7 ')).toEqual(opening('ab', 7));
    expect(opening('ab', 'Plaza  Mayor')).toEqual(opening('ab', 'plaza mayor'));
    expect(start('ab', { seed: 0 }).view(null).seed).toBe('0');
  });

  test.each([undefined, ' '])('is drawn and shown when it is %j, so the game can be set up again', (blank) => {
    const { seed } = start('abc', { seed: blank }).view(null);
    expect(seed).toMatch(/^\d{6}$/);
    expect(opening('abc', seed)).toEqual(opening('abc', blank));
  });
});

describe('turns', () => {
  test('everyone plays once a round, in an order that is drawn again', () => {
    const match = start('abcd', { seed: 1 });
    const orders = [1, 2, 3, 4, 5].map((round) => {
      const { order } = match.view(null);
      expect(match.view(null).round).toBe(round);
      expect([...order].sort().join('')).toBe('abcd');
      expect(endTurns(match, 4)).toEqual(order);
      return order.join('');
    });
    expect(new Set(orders).size).toBeGreaterThan(1);
  });

  test('nobody plays twice in a row, or after going out', () => {
    const resignations = fc.array(fc.option(fc.nat(7), { freq: 2 }), { minLength: 30, maxLength: 60 });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), resignations, (count, seed, steps) => {
        const seats = 'abcdefgh'.slice(0, count);
        const match = start(seats, { seed, maxRounds: -1 });
        for (const quitter of steps) {
          const before = match.view(null);
          if (seats[quitter]) resign(match, seats[quitter]);
          else endTurns(match, 1);
          if (match.isOver()) return;
          const after = match.view(null);
          expect(after.turn !== before.turn).toBe(after.turnNumber !== before.turnNumber);
          expect(after.tacticians).toContainEqual({ id: after.turn, out: null });
        }
      }),
    );
  });

  test('units get their move and action back', () => {
    const match = trio();
    match.play('a', { type: 'attack', unit: 0, target: 1 }, at());
    match.play('a', { type: 'move', unit: 0, to: cell(1, 0) }, at());
    expect(match.view(null).units[0]).toMatchObject({ moved: true, acted: true });
    endTurns(match, 3);
    expect(match.view(null).units[0]).toMatchObject({ moved: false, acted: false });
  });

  test.each([
    ['not-your-turn', 'b', { type: 'endTurn' }],
    ['not-your-turn', 'b', { type: 'equip', unit: 1, slot: null }],
    ['stale-turn', 'a', { type: 'endTurn', turn: 2 }],
    ['already-out', 'c', { type: 'resign' }],
    ['too-far', 'a', { type: 'move', unit: 0, to: cell(8, 0), turn: 1 }],
  ])('%s changes nothing', (error, player, command) => {
    const match = trio();
    resign(match, 'c');
    const before = JSON.stringify(match.save());
    expect(match.play(player, command, at())).toEqual({ ok: false, error });
    expect(JSON.stringify(match.save())).toBe(before);
  });
});

describe('going out', () => {
  const attack = { type: 'attack', unit: 0, target: 1 };

  test('a fallen Hero takes its army with it, and the turn goes on', () => {
    const match = matchAt('abc', [
      hero('a', [0, 0]),
      hero('b', [0, 1], 1),
      unit('b', 'alpaca', [4, 4]),
      hero('c', [8, 8]),
    ]);
    expect(eventsOf(match.play('a', attack, at()).notices)).toMatchObject([
      { type: 'strike' },
      { type: 'fall', unit: { kind: 'hero' } },
      { type: 'out', player: 'b', reason: 'hero-fell', units: [{ kind: 'alpaca', row: 4, column: 4 }] },
    ]);
    expect(match.view(null)).toMatchObject({
      units: [{ owner: 'a' }, { owner: 'c' }],
      order: ['a', 'c'],
      winners: null,
    });
    expect(endTurns(match, 2)).toEqual(['a', 'c']);
  });

  test('a Hero that falls to a counter ends its own turn', () => {
    const match = matchAt('abc', [hero('a', [0, 0], 1), hero('b', [0, 1]), hero('c', [8, 8])]);
    expect(typesOf(match.play('a', attack, at()).notices)).toEqual(['strike', 'counter', 'fall', 'out', 'turn']);
    expect(match.view(null).turn).toBe('b');
  });

  test('the fall of any other unit puts nobody out', () => {
    const match = matchAt('ab', [hero('a', [0, 0]), unit('b', 'alpaca', [0, 1], { hp: 1 }), hero('b', [8, 8])]);
    expect(typesOf(match.play('a', attack, at()).notices)).toEqual(['strike', 'fall']);
  });

  test('leaving is resigning, and counts once', () => {
    const match = trio();
    expect(typesOf(match.leave('a', at()))).toEqual(['out', 'turn']);
    expect(match.leave('a', at())).toEqual([]);
    expect(match.view(null).tacticians[0]).toEqual({ id: 'a', out: 'left' });
  });
});

describe('winning', () => {
  test('four equal armies share the win after two rounds', () => {
    const match = start('abcd', { maxRounds: 2 });
    endTurns(match, 7);
    expect(match.view(null).winners).toBeNull();
    endTurns(match, 1);
    expect(match.view(null)).toMatchObject({ winners: ['a', 'b', 'c', 'd'], round: 2, turn: null, turnEndsAt: null });
  });

  test('at the limit, units count and hit points do not', () => {
    const match = matchAt('ab', [hero('a', [0, 0]), hero('b', [8, 8], 1), unit('b', 'alpaca', [4, 4], { hp: 1 })], {
      maxRounds: 1,
    });
    endTurns(match, 2);
    expect(match.view(null).winners).toEqual(['b']);
  });

  test('an endless match goes to the last player left, and ranks the rest by how long they lasted', () => {
    const match = start('abcd', { maxRounds: -1 });
    endTurns(match, 400);
    for (const player of 'bda') {
      expect(match.view(null).winners).toBeNull();
      resign(match, player);
    }
    expect(match.view(null).winners).toEqual(['c']);
    expect(match.standings()).toEqual([
      { player: 'c', score: 7, rank: 1 },
      { player: 'a', score: 0, rank: 2 },
      { player: 'd', score: 0, rank: 3 },
      { player: 'b', score: 0, rank: 4 },
    ]);
  });

  test('the host ends a match as it stands, and nothing changes it afterwards', () => {
    const match = trio();
    resign(match, 'c');
    expect(eventsOf(match.end(at()))).toEqual([{ type: 'over', winners: ['a', 'b'] }]);
    const view = match.view(null);
    expect(resign(match, 'a').error).toBe('round-over');
    expect([...match.end(at()), ...match.leave('a', at()), ...match.attend('a', false, at())]).toEqual([]);
    expect(match.view(null)).toEqual(view);
  });
});

describe('the clock', () => {
  test('ends a turn, and starts again for the next', () => {
    const match = trio({ turnSeconds: 30 });
    match.play('a', { type: 'move', unit: 0, to: cell(1, 0) }, at(5000));
    expect(match.deadline()).toBe(30_000);
    expect(typesOf(match.expire(at(30_000)))).toEqual(['timeout', 'turn']);
    expect(match.view(null)).toMatchObject({ turn: 'b', turnEndsAt: 60_000 });
  });

  test('without one, a player who drops has time to reload', () => {
    const match = trio({ turnSeconds: 0 });
    expect(eventsOf(match.attend('a', false, at(1000)))).toEqual([
      { type: 'clock', turnEndsAt: 1000 + ABSENCE_GRACE_MS },
    ]);
    match.attend('a', false, at(2000));
    expect(match.deadline()).toBe(1000 + ABSENCE_GRACE_MS);
    expect(eventsOf(match.attend('a', true, at(3000)))).toEqual([{ type: 'clock', turnEndsAt: null }]);
    expect(match.deadline()).toBeUndefined();
  });

  test.each([0, 90])('a player long gone is passed over quickly, but stays in (turnSeconds %i)', (turnSeconds) => {
    const match = trio({ turnSeconds });
    expect(match.attend('b', false, at(0))).toEqual([]);
    endTurns(match, 1, 60_000);
    expect(match.deadline()).toBe(60_000 + SHORTEST_TURN_MS);
    match.expire(at(match.deadline()));
    expect(match.view(null)).toMatchObject({ turn: 'c', order: ['a', 'b', 'c'] });
  });

  test('an absence outlasts a restart, and a player who is back gets whole turns again', () => {
    const before = trio({ turnSeconds: 30 });
    before.attend('a', false, at(0));
    const match = tactics.restore(JSON.parse(JSON.stringify(before.save())), {
      size: 'auto',
      maxRounds: 30,
      turnSeconds: 30,
    });
    expect(match.deadline()).toBe(ABSENCE_GRACE_MS);
    match.attend('a', true, at(5000));
    expect(match.deadline()).toBe(30_000);
  });

  test('dropping out never buys time', () => {
    const match = trio({ turnSeconds: 30 });
    match.attend('a', false, at(29_000));
    expect(match.deadline()).toBe(30_000);
  });
});

test('free commands do not grow the state: the log and the replay keep only their latest entries', () => {
  const match = matchAt('ab', [hero('a', [0, 0]), unit('a', 'alpaca', [0, 1]), hero('b', [8, 8])]);
  const sizeAfter = (exchanges) => {
    for (let count = 0; count < exchanges; count++) {
      match.play('a', { type: 'give', unit: 0, slot: 0, target: 1 }, at());
      match.play('a', { type: 'give', unit: 1, slot: 0, target: 0 }, at());
      match.play('a', { type: 'equip', unit: 0, slot: 0 }, at());
    }
    return JSON.stringify(match.save()).length;
  };
  expect(sizeAfter(700)).toBe(sizeAfter(100));
  expect(match.view(null).log).toHaveLength(LOG_LENGTH);
  expect(match.view(null).log.at(-1)).toMatchObject({ type: 'give', item: 'spear', number: 1600, round: 1 });
});
