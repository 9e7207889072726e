import { join } from 'node:path';
import { expect, type TestContext, test, vi } from 'vitest';
import { Database } from '../../apps/server/src/store/sqlite-database.ts';
import { Endpoint } from '../support/endpoint.ts';
import { startRedis } from '../support/redis.ts';
import { Relay } from '../support/relay.ts';
import { ServerProcess } from '../support/server-process.ts';
import { Barrage } from './support/barrage.ts';
import { Guest } from './support/guest.ts';
import { connectedSeats, onTwoNodes, testNodeFaults, urlsOf } from './support/node-faults.ts';
import { startTwoNodes, until } from './support/nodes.ts';

// These tests mostly wait, for countdowns and for heartbeats to lapse.
vi.setConfig({ maxConcurrency: 6, testTimeout: 120_000 });

async function onOneNode(context: TestContext) {
  const node = await new ServerProcess(context).start();
  return { node, barrage: await Barrage.start(context, [node, node, node, node]) };
}

async function onRedis(context: TestContext) {
  const redis = await startRedis(context);
  return { redis, ...(await onTwoNodes(context, redis.url)) };
}

testNodeFaults(async (context) => (await startRedis(context)).url);

test.concurrent('a server is killed twice mid-round: same link, seats, board and points', async (context) => {
  const { node, barrage } = await onOneNode(context);
  for (let kills = 0; kills < 2; kills++) {
    await node.stop('SIGKILL');
    await until(() => expect(barrage.guests.map(({ drops }) => drops)).not.toContain(kills));
    const before = barrage.guests[0].state;
    await node.start();
    await barrage.playsOn();

    const { code, host, deal, view } = barrage.guests[0].state;
    expect({ code, host, deal }).toEqual({ code: before.code, host: before.host, deal: before.deal });
    expect(view.splats.slice(0, before.view.splats.length)).toEqual(before.view.splats);
  }
  await barrage.expectNothingLost([node.url]);
});

test.concurrent('a server is stopped with SIGTERM and started again, as in an upgrade', async (context) => {
  const { node, barrage } = await onOneNode(context);
  expect(await node.stop('SIGTERM')).toBe(0);
  await node.start();
  await barrage.expectNothingLost([node.url]);
  expect(node.output).not.toMatch(/"level":[456]0/);
});

test.concurrent('Redis is killed, and starts again from its append-only file', async (context) => {
  const { redis, nodes, barrage } = await onRedis(context);
  await redis.stop('SIGKILL');
  await expectOutage(barrage, nodes);
  await redis.start();
  await barrage.expectNothingLost(urlsOf(nodes));
});

test.concurrent('Redis cannot be written, since its memory is full', async (context) => {
  const { redis, nodes, barrage } = await onRedis(context);
  await redis.call('CONFIG', 'SET', 'maxmemory', '1');
  await expectOutage(barrage, nodes);
  await redis.call('CONFIG', 'SET', 'maxmemory', '0');
  await barrage.expectNothingLost(urlsOf(nodes));
  expect(await Promise.all(nodes.map((node) => node.health()))).toEqual([200, 200]);
});

test.concurrent('SQLite cannot be written, since another program holds it', async (context) => {
  const { node, barrage } = await onOneNode(context);
  const intruder = new Database(join(node.dataDir, 'oscurilandia.sqlite')).exec('BEGIN IMMEDIATE');
  await expectOutage(barrage, [node]);
  intruder.close();
  await barrage.expectNothingLost([node.url]);
  expect(await node.health()).toBe(200);
});

test.concurrent('one who leaves while Redis is down is seen gone, and one who knocks gets in', async (context) => {
  const { redis, nodes } = await startTwoNodes(context);
  const code = await nodes[0].createRoom();
  const stayer = await new Guest(context, nodes[0].url, code, 'Ana').online();
  const leaver = await new Guest(context, nodes[1].url, code, 'Beto').online();
  await redis.stop('SIGKILL');
  await until(() => expect(nodes[1].output).toContain('Could not load a room'));
  leaver.connection.close();
  new Guest(context, nodes[0].url, code, 'Caro');
  await until(() => expect(nodes[0].output).toContain('Could not open a room'));

  await redis.start();
  await until(() => expect(connectedSeats(stayer)).toEqual([true, false, true]));
});

test.concurrent('an arrival that is stored, and whose reply is lost, leaves no seat connected', async (context) => {
  const redis = await startRedis(context);
  let isArrivalSent = false;
  const relay = await Relay.start(context, new Endpoint(Number(new URL(redis.url).port)), async function* (bytes) {
    for await (const chunk of bytes) {
      if (!isArrivalSent && chunk.includes('Beto')) {
        isArrivalSent = true;
        relay.fail({ does: 'swallow', toward: 'client' });
      }
      yield chunk;
    }
  });
  const start = (url: string) => new ServerProcess(context, { env: { REDIS_URL: url } }).start();
  const [sound, deaf] = await Promise.all([start(redis.url), start(`redis://127.0.0.1:${relay.port}`)]);
  const room = await sound.createRoom();
  const witness = await new Guest(context, sound.url, room, 'Ana').online();
  const refusal = deaf.join({ room, name: 'Beto' }).catch(({ message }) => message);
  await until(() => expect(connectedSeats(witness)).toEqual([true, true]));
  relay.cut();
  relay.mend();

  expect(await refusal).toBe('unavailable');
  await until(() => expect(connectedSeats(witness)).toEqual([true, false]));
});

/** Players are told to retry, health checks fail, and nothing is answered `ok`. */
async function expectOutage({ ledgers }: Barrage, nodes: ServerProcess[]): Promise<void> {
  for (const node of nodes) {
    await until(() => expect(node.output).toContain('The store cannot be written'));
    expect(await node.health()).toBe(503);
    await expect(node.createRoom()).rejects.toThrow('unavailable');
  }
  const egg = { type: 'throw', row: 0, column: 0 };
  const throwAll = async () => {
    const answers = await Promise.all(ledgers.map(({ guest }) => guest.connection.play(egg, 600)));
    expect(answers).toEqual(ledgers.map(() => ({ ok: false, error: 'unavailable' })));
    return ledgers.map(({ landed }) => landed);
  };
  // The first round also lets the answers to earlier throws arrive.
  expect(await throwAll()).toEqual(await throwAll());
}
