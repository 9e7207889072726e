import { allCells } from '@oscurilandia/core';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import { expect, test } from 'vitest';
import { serving } from './support/serving.ts';
import { INSTANT } from './support/test-server.ts';

const CELLS = allCells({ rows: 15, columns: 15 });

async function openRound(options: object, names = ['Ana', 'Beto']) {
  const { server, clock } = await serving();
  const room = await server.createRoom({ rounds: 1, ...options });
  const players = [];
  for (const name of names) players.push(await server.join<EggsView>({ room, name }));
  await players[0].send('start');
  await clock.advance(3000);
  for (const player of players) await player.sync();
  return { server, clock, players };
}

test('simultaneous throws pay each cell once', async () => {
  const { players } = await openRound(INSTANT, ['Ana', 'Beto', 'Caro', 'Dani']);
  const answers = await Promise.all(CELLS.flatMap(({ row, column }) => players.map((p) => p.throwAt(row, column))));

  expect(answers.reduce((sum, { points }) => sum + (points ?? 0), 0)).toBe(122);
  const state = await players[3].sync();
  expect(state.phase).toBe('finished');
  expect(state.players.reduce((sum, { score }) => sum + score, 0)).toBe(122);
});

test('a restart loses nothing, and an id repeated after it counts once', async () => {
  const { server, players } = await openRound(INSTANT);
  const [ana] = players;
  const throwAll = (player) =>
    Promise.all(CELLS.slice(0, 60).map(({ row, column }) => player.throwAt(row, column, { id: `${row},${column}` })));
  const answers = await throwAll(ana);
  const before = await ana.sync();

  await server.stop();
  await server.start();
  const back = await server.join<EggsView>(ana.auth);

  expect(await throwAll(back)).toEqual(answers);
  const after = await back.sync();
  expect(after).toMatchObject({ you: before.you, host: before.host, view: before.view, now: before.now });
  expect(after.players).toEqual([before.players[0], { ...before.players[1], connected: false, playsNext: false }]);
});

test('an egg lands after its flight, and not before', async () => {
  const { clock, players } = await openRound({ flightMs: 400 });
  const answer = players[0].throwAt(7, 7);
  await players[0].sync();

  await clock.advance(399);
  expect((await players[1].sync()).view.board[7][7]).toBe('.');
  await clock.advance(51);
  expect(await answer).toMatchObject({ ok: true });
  expect((await players[1].sync()).view.board[7][7]).toBe('H');
});

test('bots finish a match on their own', async () => {
  const { clock, players } = await openRound({});
  await players[0].send('addBot', { level: 'hard' });
  await clock.advance(181_000);

  const state = await players[0].sync();
  expect(state.phase).toBe('finished');
  expect(state.players[2].score).toBeGreaterThan(0);
});
