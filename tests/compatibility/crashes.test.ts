import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, type TestContext, test } from 'vitest';
import { systemClock } from '../../apps/server/src/clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { startRedis } from '../support/redis.ts';
import { TestServer } from '../support/test-server.ts';
import { correctedCsv } from './corrected-csv.ts';
import { fillRedis, fillSqlite, pastOf, readCrash, STORES, shownBy } from './crash-data.ts';
import { FIXTURES } from './exchange.ts';

/** Two things that format 1 showed were wrong: a leaver lost their place, and a game without teams had them. */
function corrected({ state, history }, { phase, departed, teamPlay }) {
  const hasLeaver = phase === 'playing' && departed.length > 0;
  const hasTeams = teamPlay !== 'none';
  const players = state.players.map(({ rank, team, ...player }) => ({
    ...player,
    ...(!hasLeaver && { rank }),
    team: hasTeams ? team : null,
  }));
  return { state: { ...state, players, teams: hasTeams ? state.teams : 0 }, history };
}

/** A minute after the kill. The clock moves only a server on SQLite, since Redis keeps its own time. */
async function reopened(recording: string, store: string, context: TestContext) {
  const { killedAt, rooms, data } = readCrash(join(FIXTURES, recording), store);
  const redis = store === 'redis' ? await startRedis(context) : undefined;
  const clock = new ManualClock();
  clock.jump(killedAt + 60_000 - clock.now());
  const server = new TestServer({ clock: redis ? systemClock : clock }, { redisUrl: redis?.url });
  context.onTestFinished(() => server.dispose());
  if (redis) await fillRedis(redis.url, data);
  else fillSqlite(server.dataDir, data);
  await server.start();
  const errors = () => server.logLines.filter((line) => line.includes('"level":50'));
  return { server, clock, rooms: Object.entries(rooms), errors };
}

describe.each(readdirSync(FIXTURES))('what kill -9 left of %s', (recording) => {
  test.for(STORES)('in %s opens whole, repeats its answers, and plays on', async (store, context) => {
    const { server, clock, rooms, errors } = await reopened(recording, store, context);
    const playing = [];
    for (const [name, { seat, answers, shown, past, ownView }] of rooms) {
      const now = await shownBy(server, seat);
      // By Redis's time, the room has lain idle since it was recorded.
      if (store === 'redis') delete shown.state.idleSince;
      expect(now, name).toMatchObject(recording === 'format-1' ? corrected(shown, now.state) : shown);
      if (past) {
        expect(await pastOf(server, seat), name).toMatchObject({ ...past, csv: correctedCsv(past.csv, shown.history) });
      }
      const ana = await server.join(seat);
      if (ownView) expect(ana.state.view, name).toMatchObject(ownView);
      for (const [command, answer] of answers) expect(await ana.socket.emitWithAck('command', command)).toEqual(answer);
      if (ana.state.phase === 'playing') playing.push({ ana, before: ana.state });
      if (ana.state.paused) await ana.send('resume');
    }
    expect(playing.length).toBeGreaterThanOrEqual(5);

    await clock.advance(5000);
    for (const { ana, before } of playing) {
      if (before.game === 'karel') expect(await ana.play('run', { source: 'turnLeft()' })).toMatchObject({ ok: true });
      if (before.options.mode === 'puzzle') expect(await ana.throwAt(14, 13)).toMatchObject({ ok: true });
      if (before.view.stage === 'aiming') await ana.play('aim', { cells: [{ row: 14, column: 13 }] });
      await ana.until(({ view }) => JSON.stringify(view) !== JSON.stringify(before.view));
      await ana.send('end');
      expect(await ana.sync()).toMatchObject({ phase: 'finished', result: { match: before.matchesPlayed + 1 } });
    }
    expect(errors()).toEqual([]);
  });
});

test('each match that 35e8bee left half played comes to its own end, and counts', async (context) => {
  const { server, clock, rooms, errors } = await reopened('35e8bee', 'sqlite', context);
  for (const [name, { seat, shown }] of rooms.filter(([, { shown }]) => shown.state.phase === 'playing')) {
    const ana = await server.join(seat);
    if (ana.state.paused) await ana.send('resume');
    for (let minute = 0; minute < 30 && (await ana.sync()).phase === 'playing'; minute++) {
      while (ana.state.options.mode === 'puzzle' && (await ana.throwAt(14, 13)).ok);
      await clock.advance(60_000);
    }
    const { result } = await ana.sync();
    expect(result, name).toMatchObject({ match: shown.state.matchesPlayed + 1, counted: true });
    expect(result.reason, name).not.toBe('interrupted');
    ana.socket.close();
  }
  expect(errors()).toEqual([]);
});
