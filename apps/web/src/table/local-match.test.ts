import { eggs } from '@oscurilandia/core/games/eggs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { LocalMatch } from './local-match.ts';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function alone(options, moves = []) {
  const heard = { moves: [], refusals: [], events: [] };
  const match = new LocalMatch({
    game: eggs,
    options,
    me: { id: 'p1', name: 'Ana', look: 0 },
    moves,
    onMove: (move) => heard.moves.push(move),
    onRefusal: ({ error }) => heard.refusals.push(error),
  });
  match.table.value.listen((events) => heard.events.push(...events));
  onTestFinished(() => match.close());
  const throwAt = async (row, column) => {
    const answer = match.table.value.play({ type: 'throw', row, column });
    await vi.advanceTimersByTimeAsync(400);
    return answer;
  };
  return { match, heard, throwAt };
}

test('a race has its countdown, its flights, its reload and its clock, with no room', async () => {
  const { match, heard, throwAt } = alone({ mode: 'clues', rounds: 1, roundSeconds: 10 });
  await throwAt(0, 0);
  await vi.advanceTimersByTimeAsync(3000);
  await throwAt(0, 0);
  expect([heard.refusals, heard.events.length, match.table.value.view.splats.length]).toEqual([['not-yet'], 1, 1]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(match.table.value.state.phase).toBe('finished');
});

test('a seeded plaza goes on from its moves', async () => {
  const options = { mode: 'puzzle', seed: 'again' };
  const first = alone(options);
  for (let column = 0; column < 15; column++) await first.throwAt(7, column);
  const { view, me } = alone(options, first.heard.moves).match.table.value;
  expect(view.splats).toHaveLength(15);
  expect([view, me]).toEqual([first.match.table.value.view, first.match.table.value.me]);
});
