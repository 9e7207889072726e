import { describe, expect, test } from 'vitest';
import { BotMatch } from '../../bot-match.ts';
import { BOT_LEVELS } from '../../game.ts';
import { manhattan } from '../../grid/cell.ts';
import { simplewars } from './game.ts';
import { at, cell, matchAt, start } from './testing/positions.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e'];

function afterBotMove(match, level, seed) {
  const { turn } = match.view(null);
  const { command } = simplewars.bot(turn, match.view(turn), level, at(0, seed));
  expect(match.play(turn, command, at(0)).ok).toBe(true);
  return match.view(null);
}

test.each(BOT_LEVELS)('%s moves after a moment, on its own turn only', (level) => {
  const match = start();
  const plan = simplewars.bot('ana', match.view('ana'), level, at(0));
  expect(plan.command.turn).toBe(1);
  expect(Math.abs(plan.afterMs - 600)).toBeLessThanOrEqual(150);
  expect(simplewars.bot('bo', match.view('bo'), level, at(0))).toBeUndefined();
  match.end(at(0));
  expect(simplewars.bot('ana', match.view('ana'), level, at(0))).toBeUndefined();
});

describe.each(SEEDS)('with seed %s', (seed) => {
  test('Normal hits as many as it can', () => {
    expect(afterBotMove(matchAt('e4', 'h3 h5 d4'), 'normal', seed).lastMove.damage).toBe(2);
  });

  test('Normal closes in when it cannot hit', () => {
    expect(manhattan(afterBotMove(matchAt('a0', 'j0'), 'normal', seed).lastMove.to, cell('j0'))).toBe(5);
  });

  test('Hard keeps its last hit point out of reach', () => {
    const match = matchAt('e4:1', 'i4');
    afterBotMove(match, 'hard', seed);
    expect(afterBotMove(match, 'normal', seed).lastMove.damage).toBe(0);
  });

  test('Hard wins by boxing in', () => {
    const { result } = afterBotMove(matchAt('a1:1 d0:1', 'a0'), 'hard', seed);
    expect(result).toEqual({ winner: 'ana', reason: 'boxed-in' });
  });

  test('Hard takes the centre on the last quiet move', () => {
    const { result } = afterBotMove(matchAt('h0', 'j5', { quietMoves: 39 }), 'hard', seed);
    expect(result).toEqual({ winner: 'ana', reason: 'centre' });
  });
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s beats %s in at least 15 of 20 games', (level, rival) => {
  const winnerOf = (levels, seed) => new BotMatch(simplewars, levels, seed).run(1000).view(null).result.winner;
  const games = Array.from({ length: 10 }, (_, seed) => [
    winnerOf([level, rival], seed) === 'p1',
    winnerOf([rival, level], seed) === 'p2',
  ]);
  expect(games.flat().filter(Boolean).length).toBeGreaterThanOrEqual(15);
});
