import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { systemClock } from '../../apps/server/src/clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { startRedis } from '../support/redis.ts';
import { TestServer } from '../support/test-server.ts';
import { fillRedis, fillSqlite, readCrash, STORES, shownBy } from './crash-data.ts';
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

describe.each(readdirSync(FIXTURES))('what kill -9 left of %s', (format) => {
  test.for(STORES)(
    'in %s opens whole, repeats its answers, and plays on',
    { timeout: 60_000 },
    async (store, context) => {
      const { killedAt, rooms, data } = readCrash(join(FIXTURES, format), store);
      const redis = store === 'redis' ? await startRedis(context) : undefined;
      const clock = new ManualClock();
      clock.jump(killedAt + 60_000 - clock.now());
      // Redis keeps its own time.
      const server = new TestServer({ clock: redis ? systemClock : clock }, { redisUrl: redis?.url });
      context.onTestFinished(() => server.dispose());
      if (redis) await fillRedis(redis.url, data);
      else fillSqlite(server.dataDir, data);
      await server.start();

      const playing = [];
      for (const [name, { seat, answers, shown }] of Object.entries(rooms)) {
        const now = await shownBy(server, seat);
        // By Redis's time, the room has lain idle since it was recorded.
        if (redis) delete shown.state.idleSince;
        expect(now, name).toMatchObject(corrected(shown, now.state));
        const ana = await server.join(seat);
        for (const [command, answer] of answers)
          expect(await ana.socket.emitWithAck('command', command)).toEqual(answer);
        if (ana.state.phase === 'playing') playing.push({ ana, before: JSON.stringify(ana.state.view) });
      }
      expect(playing).toHaveLength(format === 'format-1' ? 5 : 9);

      await clock.advance(5000);
      for (const { ana, before } of playing) {
        if (ana.state.game === 'karel')
          expect(await ana.play('run', { source: 'turnLeft()' })).toMatchObject({ ok: true });
        if (ana.state.options.mode === 'puzzle') expect(await ana.throwAt(14, 13)).toMatchObject({ ok: true });
        await ana.until(({ view }) => JSON.stringify(view) !== before);
        await ana.send('end');
        expect(await ana.sync()).toMatchObject({ phase: 'finished', result: { match: 1 } });
      }
      expect(server.logLines.filter((line) => line.includes('"level":50'))).toEqual([]);
    },
  );
});
