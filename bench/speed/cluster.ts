import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { findNginx, findRedis } from '../../scripts/programs.ts';
import { startNginx } from '../../tests/support/nginx.ts';
import type { RedisProcess } from '../../tests/support/redis.ts';
import { type RedisCluster, startCluster } from '../../tests/support/redis-cluster.ts';
import { type Scope, withScope } from '../../tests/support/scope.ts';
import { medians, percentile, printTable } from '../figures.ts';
import { BusyRoom, emptyTally, FLIGHT_MS } from './busy-room.ts';
import { ROOMS, RUN_MS, RUNS, WARM_UP_MS } from './lengths.ts';
import { MANY_ROOMS } from './load.ts';
import { Subject } from './subject.ts';
import { judge } from './verdicts.ts';

const ROOMS_PER_NODE = Math.ceil(ROOMS / 3);
const SETTLE_MS: Ms = 1500;
const NODE_CPU = 'nodes, µs/throw';
const BUSIEST = 'busiest primary %';

/** Nodes behind the shipped nginx, which decides where each room goes. */
interface Fleet {
  nodes: Subject[];
  rooms: BusyRoom[];
}

type Figures = Record<
  'throws/s' | 'p99 ms late' | typeof NODE_CPU | 'primaries, µs/throw' | 'replicas, µs/throw' | typeof BUSIEST,
  number
>;

/** One node and three take turns on the same cluster, with as many rooms of 8 for each node. */
export async function compareFleets(): Promise<void> {
  if (!findRedis() || !findNginx()) return console.log('\nSkipped the cluster: it needs redis-server and nginx.');
  const [one, three] = await withScope(async (scope) => {
    const cluster = await startCluster(scope, '--appendfsync', 'everysec');
    const fleets = [await openFleet(scope, cluster, 1), await openFleet(scope, cluster, 3)];
    const rooms = fleets.flatMap((fleet) => fleet.rooms);
    for (const room of rooms) room.start(Math.ceil(WARM_UP_MS / 2));
    await sleep(WARM_UP_MS);
    await Promise.all(rooms.map((room) => room.pause()));
    const runs: Figures[][] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      for (const [index, fleet] of fleets.entries()) runs[index]?.push(await measure(fleet, cluster));
    }
    return runs.map(medians) as [Figures, Figures];
  });
  printTable(`${ROOMS_PER_NODE} rooms of 8 for each node, on three primaries, median of ${RUNS}`, [
    ['one node', one],
    ['three nodes', three],
  ]);
  judge("The busiest of three primaries: % of the three's CPU", three[BUSIEST], 40);
  judge("All nodes' CPU/throw, three nodes ÷ one", three[NODE_CPU] / one[NODE_CPU], 1.15);
}

async function openFleet(scope: Scope, cluster: RedisCluster, size: number): Promise<Fleet> {
  const fleet: Fleet = { nodes: [], rooms: [] };
  while (fleet.nodes.length < size) {
    const node = await Subject.start('oscurilandia', { REDIS_URL: cluster.url, TRUST_PROXY: '1' });
    scope.onTestFinished(() => node.close());
    fleet.nodes.push(node);
  }
  const { port } = await startNginx(scope, fleet.nodes);
  scope.onTestFinished(() => {
    for (const room of fleet.rooms) room.close();
  });
  for (let round = 0; round < ROOMS_PER_NODE; round++) {
    fleet.rooms.push(...(await Promise.all(fleet.nodes.map((node) => BusyRoom.open(node, MANY_ROOMS, port)))));
  }
  return fleet;
}

async function measure({ nodes, rooms }: Fleet, { primaries, replicas }: RedisCluster): Promise<Figures> {
  for (const room of rooms) room.resume();
  await sleep(SETTLE_MS);
  const [nodeCpu, primaryCpu, replicaCpu] = await Promise.all([
    meter(nodes, async (node) => (await node.read('cpu')).cpuMs),
    meter(primaries, engineCpuMs),
    meter(replicas, engineCpuMs),
  ]);
  const tally = emptyTally();
  for (const room of rooms) room.tally = tally;
  await sleep(RUN_MS);
  for (const room of rooms) room.tally = emptyTally();
  const [byNode, byPrimary, byReplica] = await Promise.all([nodeCpu(), primaryCpu(), replicaCpu()]);
  await Promise.all(rooms.map((room) => room.pause()));

  const sum = (times: Ms[]): Ms => times.reduce((total, time) => total + time);
  const perThrow = (times: Ms[]): number => (1000 * sum(times)) / tally.landed;
  return {
    'throws/s': (1000 * tally.landed) / RUN_MS,
    'p99 ms late': percentile(tally.toThrower, 0.99) - FLIGHT_MS,
    [NODE_CPU]: perThrow(byNode),
    'primaries, µs/throw': perThrow(byPrimary),
    'replicas, µs/throw': perThrow(byReplica),
    [BUSIEST]: (100 * Math.max(...byPrimary)) / sum(byPrimary),
  };
}

/** Gives a way to read how much CPU each has used from now. */
async function meter<Process>(all: Process[], cpuMsOf: (one: Process) => Promise<Ms>): Promise<() => Promise<Ms[]>> {
  const before = await Promise.all(all.map(cpuMsOf));
  return () => Promise.all(all.map(async (one, index) => (await cpuMsOf(one)) - (before[index] ?? 0)));
}

async function engineCpuMs(engine: RedisProcess): Promise<Ms> {
  const seconds = `${await engine.call('INFO', 'cpu')}`.matchAll(/used_cpu_(?:sys|user):([\d.]+)/g);
  return [...seconds].reduce((total, [, figure]) => total + 1000 * Number(figure), 0);
}
