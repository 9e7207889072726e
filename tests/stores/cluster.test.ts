import { FORMAT_VERSION } from '@oscurilandia/core/room';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, type TestContext, test, vi } from 'vitest';
import { systemClock } from '../../apps/server/src/clock.ts';
import { readSettings } from '../../apps/server/src/settings.ts';
import { openStore } from '../../apps/server/src/store/open-store.ts';
import { clusterLayouts, homeOf } from '../../apps/server/src/store/redis-layout.ts';
import { findRedis } from '../../scripts/programs.ts';
import { Barrage } from '../faults/support/barrage.ts';
import { testNodeFaults, urlsOf } from '../faults/support/node-faults.ts';
import { twoNodesOn, until } from '../faults/support/nodes.ts';
import { Endpoint } from '../support/endpoint.ts';
import type { RedisProcess } from '../support/redis.ts';
import { type RedisCluster, startCluster } from '../support/redis-cluster.ts';
import { Cleanup } from '../support/scope.ts';
import { ServerProcess } from '../support/server-process.ts';
import { testContract } from './support/contract.ts';
import { CODE, createRoom, follow, WATCH_KEY } from './support/rooms.ts';

vi.setConfig({ testTimeout: 120_000 });

const LAYOUTS = clusterLayouts();
const shardOf = (code: string) => Math.floor((3 * Number(homeOf(code, LAYOUTS).slot)) / 16_384);
const codeOn = (shard: number) =>
  [...'ABCDEFGHJKMNPRT'].map((end) => `ROOM${shard}${end}`).find((code) => shardOf(code) === shard) ?? '';

test('partitions keep their names and their rooms, and three primaries get as many each', () => {
  expect(LAYOUTS.map(({ rooms }) => /^oscurilandia:\{(\d+)\}:rooms$/.exec(rooms)?.[1]).join(' ')).toMatchInlineSnapshot(
    `"0 1 2 3 4 5 7 10 11 12 13 18 19 24 25 27 33 40 41 42 43 48 49 50 51 52 53 60 61 62 63 65 66 67 68 74 75 77 106 107 114 115 132 140 141 162 262 263"`,
  );
  expect([CODE, 'XY3467'].map((code) => homeOf(code, LAYOUTS).room + code)).toMatchInlineSnapshot(`
    [
      "oscurilandia:{49}:room:CDFHJK",
      "oscurilandia:{13}:room:XY3467",
    ]
  `);
  const shards = LAYOUTS.map(({ slot }) => Math.floor((3 * Number(slot)) / 16_384));
  expect([0, 1, 2].map((shard) => shards.filter((other) => other === shard).length)).toEqual([16, 16, 16]);
});

// All share one cluster, so the test that kills primaries comes last.
describe.skipIf(!findRedis() && !process.env.CI)('a cluster of three primaries with replicas', () => {
  const cleanup = new Cleanup();
  let cluster: RedisCluster;
  beforeAll(async () => {
    // No engine here starts again, and six that flush one disk would be slow.
    cluster = await startCluster(cleanup, '--appendonly', 'no', '--cluster-node-timeout', '600000');
  });
  afterAll(() => cleanup.run());

  const onEach = (engines: RedisProcess[], ...command: [string, ...string[]]) =>
    Promise.all(engines.map((engine) => engine.call(...command)));

  async function emptied() {
    await onEach(cluster.primaries, 'FLUSHALL');
    return { redisUrl: cluster.url };
  }

  async function open(context: TestContext) {
    const warnings: string[] = [];
    const logger = pino({}, { write: (line) => warnings.push(JSON.parse(line).msg) });
    const store = await openStore(readSettings({ redisUrl: cluster.url }), systemClock, logger);
    context.onTestFinished(() => store.close());
    return Object.assign(store, { warnings });
  }

  describe('keeps the contract', () => testContract(emptied));

  test("a room's keys and its channel are on one primary", async (context) => {
    await emptied();
    const store = await open(context);
    await createRoom(store);
    await follow(store);
    await store.append(CODE, 'a');
    const counts = async (...command: [string, ...string[]]) =>
      (await onEach(cluster.primaries, ...command)).map((names) => names.length);
    const atHome = (count: number) => [0, 1, 2].map((shard) => (shard === shardOf(CODE) ? count : 0));
    expect(await counts('KEYS', `*${CODE}`)).toEqual(atHome(2));
    expect(await counts('PUBSUB', 'SHARDCHANNELS')).toEqual(atHome(1));
    expect(await counts('PUBSUB', 'CHANNELS')).toEqual([0, 0, 0]);
  });

  test('the limit on rooms counts those that other nodes made, on other primaries', async (context) => {
    await emptied();
    const [first, second] = [await open(context), await open(context)];
    await createRoom(first, codeOn(0));
    await second.partitionOf(codeOn(0)).heartbeat('north');
    expect(await second.create({ code: codeOn(1), watchKey: 'KEY' }, '', 1)).toBe('full');
  });

  test('warns if any primary would stop for the death of another', async (context) => {
    await cluster.primaries[2].call('CONFIG', 'SET', 'cluster-require-full-coverage', 'yes');
    const { warnings } = await open(context);
    await cluster.primaries[2].call('CONFIG', 'SET', 'cluster-require-full-coverage', 'no');
    expect(warnings).toEqual(
      [/appendonly no/, /full-coverage yes.*Set it to no/].map((words) => expect.stringMatching(words)),
    );
  });

  test.for([
    [LAYOUTS[7].format, /Upgrade to open it/],
    ['oscurilandia:rooms', /only with cluster mode off/],
  ] as const)('refuses what it cannot read in %s', async ([key, reason], context) => {
    context.onTestFinished(async () => void (await emptied()));
    await Promise.any(cluster.primaries.map((primary) => primary.call('SET', key, `${FORMAT_VERSION + 1}`)));
    await expect(open(context)).rejects.toThrow(reason);
  });

  test('a room whose slot moves to another primary is whole there, and is heard again', async (context) => {
    await emptied();
    const store = await open(context);
    await createRoom(store);
    const heard = await follow(store);
    await store.append(CODE, 'before');
    const [home, away] = [0, 1].map((step) => cluster.primaries[(shardOf(CODE) + step) % 3]);

    for (const [from, to] of [
      [home, away],
      [away, home],
    ]) {
      const { losses } = heard;
      await moveSlot(`${homeOf(CODE, LAYOUTS).slot}`, from, to);
      await until(async () => {
        await store.partitionOf(CODE).heartbeat('north');
        expect(heard.losses).toBeGreaterThan(losses);
      });
      await store.append(CODE, to.url);
      await until(() => expect(heard.entries.at(-1)?.body).toBe(to.url));
    }
    expect((await store.load(CODE))?.entries.map(({ body }) => body)).toEqual(['before', away.url, home.url]);
    expect(await store.find(WATCH_KEY)).toBe(CODE);
  });

  describe('with two nodes', () => testNodeFaults(async () => cluster.url));

  test('one primary dies and another hangs: only their rooms wait, and go on after the failover', async (context) => {
    const nodes = await twoNodesOn(context, cluster.url, { RATE_LIMIT: 'off' });
    const barrages = await Promise.all(
      [0, 1, 2].map((shard) => Barrage.start(context, [doorTo(nodes[0], shard), nodes[1]])),
    );

    for (const [shard, signal] of (['SIGKILL', 'SIGSTOP'] as const).entries()) {
      const [primary, replica] = [cluster.primaries[shard], cluster.replicas[shard]];
      const [struck, spared] = [barrages[shard], barrages.filter((_, other) => other !== shard)];
      const logged = nodes[0].output.length;
      await letReplicaCatchUp(primary, replica);
      primary.signal(signal);

      // The cluster has been told to be patient, so all of this happens before the failover.
      const late = await new ServerProcess(context, { env: { REDIS_URL: cluster.url } }).start();
      await until(() => expect(nodes[0].output.slice(logged)).toContain('The store cannot be written'));
      const landed = struck.ledgers.map((ledger) => ledger.landed);
      for (const node of [...nodes, late]) expect(await node.health()).toBe(200);
      const { code, watchKey } = spared[1].guests[0].state;
      for (const room of [code, watchKey])
        expect((await late.join({ room, watch: true })).state.players).toHaveLength(2);
      const made = await Promise.all(Array.from({ length: 12 }, () => nodes[1].createRoom()));
      expect(made.map(shardOf)).not.toContain(shard);
      await Promise.all(spared.map((barrage) => barrage.playsOn()));
      expect(struck.ledgers.map((ledger) => ledger.landed)).toEqual(landed);

      const living = [...cluster.primaries.slice(shard + 1), ...cluster.replicas];
      await onEach(living, 'CONFIG', 'SET', 'cluster-node-timeout', '1500');
      await until(async () => expect(await replica.call('INFO', 'replication')).toContain('role:master'));
      await onEach(living, 'CONFIG', 'SET', 'cluster-node-timeout', '600000');
      await struck.playsOn();
      nodes.push(late);
    }
    await Promise.all(barrages.map((barrage) => barrage.expectNothingLost(urlsOf(nodes))));
    expect(barrages[2].guests.map(({ drops }) => drops)).toEqual([0, 0]);
  });
});

/** A node that makes its rooms on one shard. */
function doorTo(node: Endpoint, shard: number): Endpoint {
  async function createRoom(options: object): Promise<string> {
    const code = await node.createRoom(options);
    return shardOf(code) === shard ? code : createRoom(options);
  }
  return Object.assign(new Endpoint(node.port), { createRoom });
}

/** A failover loses what the replica has yet to get, which no node can help. */
async function letReplicaCatchUp(primary: RedisProcess, replica: RedisProcess): Promise<void> {
  await primary.call('CLIENT', 'PAUSE', '60000', 'WRITE');
  const offsetOf = async (engine: RedisProcess) => /master_repl_offset:\d+/.exec(`${await engine.call('INFO')}`)?.[0];
  await until(async () => expect(await offsetOf(replica)).toBe(await offsetOf(primary)));
}

async function moveSlot(slot: string, from: RedisProcess, to: RedisProcess): Promise<void> {
  const [fromId, toId] = [`${await from.call('CLUSTER', 'MYID')}`, `${await to.call('CLUSTER', 'MYID')}`];
  await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
  await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
  const keys = (await from.call('CLUSTER', 'GETKEYSINSLOT', slot, '100')) as string[];
  await from.call('MIGRATE', '127.0.0.1', new URL(to.url).port, '', '0', '5000', 'KEYS', ...keys);
  for (const engine of [to, from]) await engine.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
}
