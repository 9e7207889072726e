import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { simplewars } from './game.ts';
import { at, cell, matchAt, move, start, written } from './testing/positions.ts';

const eventsOf = (notices) => notices.map(({ event }) => event);
const ranksOf = (match) => match.standings().map(({ player, rank }) => `${rank} ${player}`);

describe('a move', () => {
  test('is told with its path and hits, and passes the turn', () => {
    const match = matchAt('a0', 'd0:1 d1 o9', { quietMoves: 7 });
    const { notices } = match.play('ana', move('a0c0', { turn: 1 }), at(0));
    const view = match.view(null);
    const listed = {
      number: 1,
      player: 'ana',
      from: cell('a0'),
      to: cell('c0'),
      damage: 2,
      felled: 1,
      timedOut: false,
    };
    expect(view).toMatchObject({ turn: 'bo', moveNumber: 2, quietMoves: 0, result: null });
    expect(view.history).toEqual([listed]);
    expect(view.lastMove).toMatchObject({ ...listed, piece: { id: 0 }, path: ['a0', 'b0', 'c0'].map(cell) });
    expect(written(view.lastMove.hits)).toBe('d0:0 d1:2');
    expect(written(view.pieces)).toBe('c0:3 d1:2 o9:3');
    expect(view.moves).toContainEqual({ from: cell('o9'), to: cell('o5') });
    expect(eventsOf(notices)).toEqual([{ type: 'moved', move: view.lastMove }]);
  });

  test.each([
    ['bo', move('o9o8'), { error: 'not-your-turn' }],
    ['ana', move('a0a1', { turn: 2 }), { error: 'stale-turn', detail: { moveNumber: 1 } }],
    ['ana', move('a0a5'), { error: 'too-far' }],
  ])('by %s, %j, is refused and changes nothing', (player, command, refusal) => {
    const match = matchAt('a0', 'o9');
    const before = JSON.stringify(match.save());
    expect(match.play(player, command, at(5))).toEqual({ ok: false, ...refusal });
    expect(JSON.stringify(match.save())).toBe(before);
  });

  test('the move list keeps the latest 40', () => {
    const match = matchAt('a0 h4', 'o9 j4');
    const shuffle = ['a0a1', 'o9o8', 'a1a0', 'o8o9'];
    const typed = [...Array(5).fill(shuffle), 'h4i4', 'j4k4', ...Array(6).fill(shuffle)].flat();
    for (const each of typed) match.play(match.view(null).turn, move(each), at(0));
    const { history, quietMoves } = match.view(null);
    expect([history.length, history[0].number, history.at(-1).number, quietMoves]).toEqual([40, 7, 46, 25]);
  });

  test.each([
    { type: 'move', from: cell('a0') },
    move('a0a1', { turn: 'ana' }),
    move('a0a1', { to: { row: 0.5, column: 0 } }),
  ])('%j is not a command', (command) => expect(v.is(simplewars.command, command)).toBe(false));
});

describe('the end', () => {
  test.each([
    ['wiped-out', 'ana', 'a0', 'd0:1', 0, 'a0c0'],
    ['boxed-in', 'ana', 'a1:1 d0:1', 'a0', 0, 'd0b0'],
    ['hit-points', 'bo', 'h4:2', 'o9', 39, 'h4h5'],
    ['centre', 'ana', 'h0 a0', 'h7 o9', 39, 'h0h3'],
    ['dead-even', null, 'h0', 'h7', 39, 'h0h2'],
  ])('%s, won by %s', (reason, winner, soldiers, zombies, quietMoves, typed) => {
    const match = matchAt(soldiers, zombies, { quietMoves, turnSeconds: 10 });
    const { notices } = match.play('ana', move(typed), at(0));
    expect(eventsOf(notices).slice(1)).toEqual([{ type: 'ended', result: { winner, reason } }]);
    expect(match.view(null)).toMatchObject({ result: { winner, reason }, moves: [], deadline: null });
    const first = match.standings().filter(({ rank }) => rank === 1);
    expect(first.map(({ player }) => player)).toEqual(winner ? [winner] : ['ana', 'bo']);
  });

  test.each([
    ['the 39th quiet move', 38, 'h0h1'],
    ['a hit on the 40th move', 39, 'h0h4'],
  ])('%s does not end it', (_, quietMoves, typed) => {
    const match = matchAt('h0', 'h5', { quietMoves });
    expect(match.play('ana', move(typed), at(0)).ok).toBe(true);
    expect(match.isOver()).toBe(false);
  });

  test('resigning loses, even when ahead and out of turn', () => {
    const match = matchAt('a0:1', 'o7 o8 o9');
    expect(ranksOf(match)).toEqual(['1 bo', '2 ana']);
    match.play('bo', { type: 'resign' }, at(0));
    expect(match.view(null).result).toEqual({ winner: 'ana', reason: 'resigned' });
    expect(match.standings()).toEqual([
      { player: 'ana', score: 10, rank: 1 },
      { player: 'bo', score: 8, rank: 2 },
    ]);
  });

  test('leaving loses, and nothing changes a result', () => {
    const match = start();
    match.leave('ana', at(0));
    expect([...match.leave('bo', at(0)), ...match.end(at(0)), ...match.expire(at(0))]).toEqual([]);
    expect(match.play('bo', { type: 'resign' }, at(0))).toEqual({ ok: false, error: 'round-over' });
    expect(match.view(null).result).toEqual({ winner: 'bo', reason: 'left' });
  });

  test.each([
    ['h4:2', 'bo', ['1 bo', '2 ana']],
    ['h4', null, ['1 ana', '1 bo']],
  ])("the host's end goes by hit points alone (%s)", (soldiers, winner, ranks) => {
    const match = matchAt(soldiers, 'o9');
    match.end(at(0));
    expect(match.view(null).result).toEqual({ winner, reason: 'host-ended' });
    expect(ranksOf(match)).toEqual(ranks);
  });
});

describe('the turn clock', () => {
  test('is off by default', () => {
    expect(start(v.parse(simplewars.options, {})).deadline()).toBeUndefined();
  });

  test('a turn that runs out is played by the computer, and the late move is refused', () => {
    const match = start({ turnSeconds: 20 });
    const { moves, deadline } = match.view('ana');
    expect(deadline).toBe(20_000);
    expect(match.expire(at(19_999))).toEqual([]);
    const [{ move: played }] = eventsOf(match.expire(at(20_000)));
    expect(played).toMatchObject({ player: 'ana', timedOut: true });
    expect(moves).toContainEqual({ from: played.from, to: played.to });
    expect(match.deadline()).toBe(40_000);
    expect(match.play('ana', { type: 'move', ...moves[0], turn: 1 }, at(20_001)).error).toBe('stale-turn');
  });

  test('is the only limit on a disconnected player', () => {
    const match = start({ turnSeconds: 300 });
    expect(match.attend('ana', false, at(0))).toEqual([]);
    expect(match.deadline()).toBe(300_000);
  });
});

describe('with no clock, a disconnected player', () => {
  test('is waited for a minute, and then for 5 s a turn', () => {
    const match = matchAt('a0', 'o9');
    expect(eventsOf(match.attend('ana', false, at(1000)))).toEqual([{ type: 'deadline', deadline: 61_000 }]);
    expect(match.attend('ana', false, at(30_000))).toEqual([]);
    match.expire(at(61_000));
    expect(match.view(null)).toMatchObject({ turn: 'bo', lastMove: { timedOut: true }, deadline: null });
    match.play('bo', move('o9o8'), at(70_000));
    expect(match.deadline()).toBe(75_000);
  });

  test('has all the time again on coming back', () => {
    const match = start();
    match.attend('ana', false, at(0));
    expect(eventsOf(match.attend('ana', true, at(59_000)))).toEqual([{ type: 'deadline', deadline: null }]);
    expect(match.deadline()).toBeUndefined();
  });

  test('puts no clock on the other', () => {
    const match = start();
    expect(match.attend('bo', false, at(0))).toEqual([]);
    expect(match.deadline()).toBeUndefined();
  });
});
