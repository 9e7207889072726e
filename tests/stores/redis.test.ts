import { once } from 'node:events';
import { FORMAT_VERSION } from '@oscurilandia/core/room';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { expect, type TestContext, test, vi } from 'vitest';
import { type Clock, systemClock } from '../../apps/server/src/clock.ts';
import { readSettings } from '../../apps/server/src/settings.ts';
import { openStore } from '../../apps/server/src/store/open-store.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { freePort } from '../support/program.ts';
import { startRedis } from '../support/redis.ts';
import { CODE, createRoom, follow } from './support/rooms.ts';

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 15_000, interval: 10 });

async function open(context: TestContext, redisUrl: string, clock: Clock = systemClock) {
  const warnings: string[] = [];
  const logger = pino({}, { write: (line) => warnings.push(JSON.parse(line).msg) });
  const store = await openStore(readSettings({ redisUrl }), clock, logger);
  context.onTestFinished(() => store.close());
  return Object.assign(store, { warnings });
}

test('two nodes hear one order, and know of each other', async (context) => {
  const { url } = await startRedis(context);
  const nodes = [await open(context, url), await open(context, url)];
  await createRoom(nodes[0]);
  const heard = await Promise.all(nodes.map((node) => follow(node)));
  await Promise.all(
    nodes.map(async (node, index) => {
      for (let count = 0; count < 50; count++) await node.append(CODE, `${index}/${count}`);
    }),
  );

  await until(() => expect(heard.map(({ entries }) => entries.length)).toEqual([100, 100]));
  expect(heard[0].entries).toEqual(heard[1].entries);
  await nodes[0].partitionOf(CODE).heartbeat('north');
  expect((await nodes[1].partitionOf(CODE).heartbeat('south')).sort()).toEqual(['north', 'south']);
});

test('a single primary keeps the names and the plain channels that earlier releases use', async (context) => {
  const redis = await startRedis(context);
  const store = await open(context, redis.url);
  await createRoom(store);
  const heard = await follow(store);
  const earlier = new Redis(redis.url);
  context.onTestFinished(() => earlier.disconnect());
  await earlier.subscribe(`oscurilandia:0:${CODE}`);
  const announced = once(earlier, 'message');
  await store.append(CODE, 'new');
  expect(JSON.parse((await announced)[1])).toEqual([1, expect.any(Number), ['new']]);
  await redis.call('PUBLISH', `oscurilandia:0:${CODE}`, '[2,5,["old"]]');
  await until(() => expect(heard.entries).toMatchObject([{ body: 'new' }, { serial: 2, at: 5, body: 'old' }]));

  await store.partitionOf(CODE).heartbeat('north');
  await store.compact(CODE, { serial: 0, body: '' }, [{ kind: 'result', key: '1', body: '' }]);
  const names = ['codes', 'format', `log:${CODE}`, 'nodes', `records:${CODE}`, `room:${CODE}`, 'rooms'];
  expect((await redis.call('KEYS', '*')).sort()).toEqual(names.map((name) => `oscurilandia:${name}`));
});

test('two databases of one engine do not hear each other', async (context) => {
  const { url } = await startRedis(context);
  const [first, second] = [await open(context, url), await open(context, `${url}/3`)];
  for (const store of [first, second]) await createRoom(store);
  const heard = await follow(second);
  await first.append(CODE, 'first');
  await second.append(CODE, 'second');
  await until(() => expect(heard.entries).toMatchObject([{ body: 'second' }]));
});

test("a node whose clock is years off goes by the engine's", async (context) => {
  const before = Date.now();
  const store = await open(context, (await startRedis(context)).url, new ManualClock());
  await createRoom(store);
  await store.append(CODE, 'a');
  const times = [before, store.partitionOf(CODE).now(), (await store.load(CODE))?.entries[0].at, Date.now()];
  expect(times).toEqual(times.toSorted());
});

test('a follower whose subscription broke is told to load again, and then hears on', async (context) => {
  const redis = await startRedis(context);
  const store = await open(context, redis.url);
  await createRoom(store);
  const heard = await follow(store);
  await redis.call('CLIENT', 'KILL', 'TYPE', 'pubsub');

  await until(() => expect(heard.losses).toBe(1));
  await store.append(CODE, 'after');
  await until(() => expect(heard.entries).toMatchObject([{ body: 'after' }]));
  heard.unfollow();
  await until(async () => expect(await redis.call('PUBSUB', 'CHANNELS')).toEqual([]));
});

test('an append that was rejected, by an engine that hung and then died, is never sent again', async (context) => {
  const redis = await startRedis(context);
  const store = await open(context, redis.url);
  await createRoom(store);
  redis.signal('SIGSTOP');
  await expect(store.append(CODE, 'while hung')).rejects.toThrow();
  await redis.stop('SIGKILL');
  await expect(store.append(CODE, 'while down')).rejects.toThrow();
  await expect(store.partitionOf(CODE).heartbeat('north')).rejects.toThrow();

  await redis.start();
  await until(() => store.partitionOf(CODE).heartbeat('north'));
  await store.append(CODE, 'after');
  expect((await store.load(CODE))?.entries).toMatchObject([{ serial: 1, body: 'after' }]);
});

test('a node that slept past its heartbeat writes nothing until it has caught up', async (context) => {
  const clock = new ManualClock();
  const store = await open(context, (await startRedis(context)).url, clock);
  await createRoom(store);
  const heard = await follow(store);
  await store.partitionOf(CODE).heartbeat('north');
  clock.jump(6001);

  await expect(store.append(CODE, 'stale')).rejects.toThrow('out of touch');
  await store.partitionOf(CODE).heartbeat('north');
  expect(heard.losses).toBe(1);
  await store.append(CODE, 'fresh');
  expect((await store.load(CODE))?.entries).toMatchObject([{ body: 'fresh' }]);
});

test.for([
  { settings: [], warned: [] },
  { settings: ['--appendonly', 'no'], warned: [/appendonly no.*Set it to yes/] },
  { settings: ['--appendfsync', 'everysec'], warned: [/appendfsync everysec.*Set it to always/] },
  { settings: ['--maxmemory-policy', 'allkeys-lru'], warned: [/allkeys-lru.*Set it to noeviction/] },
  { settings: ['--rename-command', 'CONFIG', ''], warned: Array(3).fill(/does not show/) },
])('warns of what can lose data with $settings', async ({ settings, warned }, context) => {
  const { warnings } = await open(context, (await startRedis(context, ...settings)).url);
  expect(warnings).toEqual(warned.map((pattern) => expect.stringMatching(pattern)));
});

test('data in a later format is refused, and left as it is', async (context) => {
  const redis = await startRedis(context);
  await redis.call('SET', 'oscurilandia:format', `${FORMAT_VERSION + 1}`);
  await expect(open(context, redis.url)).rejects.toThrow(/^Cannot open REDIS_URL .*Upgrade to open it\.$/);
  expect(await redis.call('GET', 'oscurilandia:format')).toBe(`${FORMAT_VERSION + 1}`);
});

test('a URL that does not work gets one line with the cause and without the password', async (context) => {
  const { host } = new URL((await startRedis(context, '--requirepass', 'yolk/2')).url);
  const causes = {
    [`redis://:yolk@127.0.0.1:${await freePort()}`]: 'ECONNREFUSED',
    [`redis://:yolk@${host}`]: 'WRONGPASS',
    [`redis://${host}`]: 'NOAUTH',
    [`redis://:yolk%2F2@${host}/99`]: 'out of range',
    [`redis://:yolk%2F2@${host}/rooms`]: 'number of a database',
    [`http://:yolk@${host}`]: 'expected a URL',
  };
  for (const [url, cause] of Object.entries(causes)) {
    const opening = open(context, url);
    await expect(opening).rejects.toThrow(new RegExp(`^.*REDIS_URL.*${cause}.*$`));
    await expect(opening).rejects.not.toThrow('yolk');
  }
  expect(await createRoom(await open(context, `redis://:yolk%2F2@${host}`))).toBe('created');
});
