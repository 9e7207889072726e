import { join } from 'node:path';
import type { Game } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import { eggs } from '@oscurilandia/core/games/eggs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../apps/server/src/store/sqlite-database.ts';
import { CELLS, column, pointsOf, startMatch } from '../support/party.ts';
import { serving } from '../support/serving.ts';
import { INSTANT, TestServer } from '../support/test-server.ts';
import { boxes } from './boxes.ts';
import { DATABASE } from './exchange.ts';

const VERSION = eggs.version ?? 1;
const errorsOf = ({ logLines }: TestServer) => logLines.filter((line) => line.includes('"level":50')).join();
const versioned = (changes: Partial<Game>) => ({ ...changes, version: VERSION + 1, earlier: { [VERSION]: eggs } });

/** A running egg match as kill -9 would leave it, opened by a release whose rules differ. */
async function upgradedTo(changes: Partial<Game>, { startIsInLog = true } = {}) {
  // Entries that seem costly, as on a busy machine, would bring a snapshot that cuts the log short.
  const stopwatch = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => stopwatch.mockRestore());
  const { server: before, clock } = await serving();
  const room = await before.createRoom(INSTANT);
  let players = [await before.join({ room, name: 'Ana' }), await before.join({ room, name: 'Beto' })];
  await startMatch({ server: before, clock, room, players });
  const throwAt = (from: number) =>
    Promise.all(CELLS.slice(from, from + 60).map(({ row, column }, egg) => players[egg % 2].throwAt(row, column)));
  const answers = await throwAt(0);
  if (!startIsInLog) {
    await before.stop();
    await before.start();
    players = [await before.join(players[0].auth), await before.join(players[1].auth)];
  }
  answers.push(...(await throwAt(60)));
  await clock.advance(300);
  const told = await players[0].sync();
  expect(told.players[0].score + told.players[1].score).toBe(pointsOf(answers));

  const server = new TestServer({ clock, catalog: [{ ...eggs, ...changes }] });
  onTestFinished(() => server.dispose());
  const database = new Database(join(before.dataDir, DATABASE), { readonly: true });
  database.copyTo(join(server.dataDir, DATABASE));
  database.close();
  await before.stop();
  const ana = await (await server.start()).join(players[0].auth);
  await clock.advance(10);
  return { server, room, ana, told };
}

const CHANGES: [string, Partial<Game>, { startIsInLog: boolean }, string][] = [
  [
    'one more random draw in the deal',
    { start: (setup, moment) => [moment.random.fraction(), eggs.start(setup, moment)][1] },
    { startIsInLog: true },
    'The log replays differently',
  ],
  [
    'a smaller fleet, which no stored board has',
    {
      restore() {
        throw new Error('A board has two Kromis');
      },
    },
    { startIsInLog: false },
    'A board has two Kromis',
  ],
  [
    'a rule that now throws',
    {
      restore(saved, options) {
        const match = eggs.restore(saved, options);
        const play = match.play.bind(match);
        match.play = (player, move, moment) => (move.row === 5 ? move.no.such : play(player, move, moment));
        return match;
      },
    },
    { startIsInLog: false },
    'The log replays differently',
  ],
];

describe.each(CHANGES)('after %s', (_change, changes, stored, logged) => {
  test('under a new version, the match goes on by the rules that it began with', async () => {
    const { server, ana, told } = await upgradedTo(versioned(changes), stored);

    expect(await ana.sync()).toMatchObject({ phase: 'playing', view: told.view });
    expect(column(await ana.sync(), 'score')).toEqual(column(told, 'score'));
    expect(await ana.throwAt(14, 14)).toMatchObject({ ok: true });
    expect(errorsOf(server)).toBe('');
  });

  test('under the same version, it is logged, the match ends on what players were told, and the room goes on', async () => {
    const { server, room, ana, told } = await upgradedTo(changes, stored);
    const [result] = await (await server.get(`/api/rooms/${room}/matches`)).json();

    expect(errorsOf(server)).toContain(logged);
    expect(result).toMatchObject({ reason: 'interrupted', counted: true });
    for (const { id, score, rank } of told.players) {
      expect(result.placings).toContainEqual(expect.objectContaining({ id, score, rank }));
    }
    expect(await ana.send('start')).toEqual({ ok: true });
  });
});

test('a fifth game plays through the server, with a bot, across a restart, into the history', async () => {
  const { server, clock } = await serving({}, { catalog: [...catalog, boxes] });
  const room = await server.createRoom({ boxes: 6 }, 'boxes');
  const first = await server.join({ room });
  for (const type of ['addBot', 'start']) await first.send(type);
  const { coins } = await first.play('open', { box: 2 });
  await server.stop();
  const ana = await (await server.start()).join(first.auth);

  expect(ana.state.view).toEqual([null, null, coins, null, null, null]);
  expect(await ana.play('open', { box: 2 })).toEqual({ ok: false, error: 'no-such-box' });
  await clock.advance(8000);
  const { phase, result } = await ana.sync();
  expect([phase, result.game, result.reason]).toEqual(['finished', 'boxes', 'finished']);
  expect(result.placings).toContainEqual(expect.objectContaining({ name: 'Ana', score: coins }));
  expect(await (await server.get(`/api/rooms/${room}/matches`)).json()).toEqual([result]);
});
