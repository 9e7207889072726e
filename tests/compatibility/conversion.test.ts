import { join } from 'node:path';
import { FORMAT_VERSION } from '@oscurilandia/core/room';
import { Redis } from 'ioredis';
import { expect, type TestContext, test } from 'vitest';
import { systemClock } from '../../apps/server/src/clock.ts';
import { startRedis } from '../support/redis.ts';
import { TestServer } from '../support/test-server.ts';
import { fillRedis, readCrash } from './crash-data.ts';
import { FIXTURES } from './exchange.ts';

async function twoNodesOn(format: string, context: TestContext) {
  const { rooms, data } = readCrash(join(FIXTURES, format), 'redis');
  const { url } = await startRedis(context);
  await fillRedis(url, data);
  const redis = new Redis(url);
  const nodes = [0, 1].map(() => new TestServer({ clock: systemClock }, { redisUrl: url }));
  context.onTestFinished(async () => {
    redis.disconnect();
    for (const node of nodes) await node.dispose();
  });
  for (const node of nodes) await node.start();
  return { rooms: Object.entries(rooms), nodes, redis };
}

test.for(['format-1', '35e8bee'])(
  'two nodes that open the rooms of %s at once show the same, and store them in today’s format',
  { timeout: 60_000 },
  async (format, context) => {
    const { rooms, nodes, redis } = await twoNodesOn(format, context);
    for (const [name, { seat, shown }] of rooms) {
      const watchers = await Promise.all(nodes.map((node) => node.join({ room: seat.room, watch: true })));
      const scores = shown.state.players.map(({ id, score, total }) => ({ id, score, total }));
      for (const { state } of watchers) expect(state, name).toMatchObject({ players: scores, view: shown.state.view });
      const storedFormat = async () =>
        JSON.parse(await redis.hget(`oscurilandia:room:${seat.room}`, 'snapshot')).format;
      await expect.poll(storedFormat, { timeout: 20_000 }).toBe(FORMAT_VERSION);
    }
    expect(nodes.flatMap(({ logLines }) => logLines.filter((line) => line.includes('"level":50')))).toEqual([]);
  },
);
