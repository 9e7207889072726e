import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './program.ts';
import { type RedisProcess, startRedis } from './redis.ts';
import type { Scope } from './scope.ts';

const SLOT_RANGES = [
  ['0', '5460'],
  ['5461', '10922'],
  ['10923', '16383'],
];
const CLUSTERED = [
  '--cluster-enabled yes --cluster-require-full-coverage no --repl-diskless-sync-delay 0',
  // A replica takes over however long a test has kept it waiting.
  '--cluster-replica-validity-factor 0',
].flatMap((settings) => settings.split(' '));

export interface RedisCluster {
  /** It names all three primaries. */
  url: string;
  /** As they were at the start. Each replica follows the primary of its index. */
  primaries: RedisProcess[];
  replicas: RedisProcess[];
}

/** Three primaries with a replica each, on loopback. */
export async function startCluster(scope: Scope, ...settings: string[]): Promise<RedisCluster> {
  const members: { engine: RedisProcess; bus: string; port: string; id: string }[] = [];
  while (members.length < 2 * SLOT_RANGES.length) {
    const bus = `${await freePort()}`;
    const engine = await startRedis(scope, ...CLUSTERED, '--cluster-port', bus, ...settings);
    await engine.call('CLUSTER', 'SET-CONFIG-EPOCH', `${members.length + 1}`);
    const slots = SLOT_RANGES[members.length];
    if (slots) await engine.call('CLUSTER', 'ADDSLOTSRANGE', ...slots);
    for (const other of members) await engine.call('CLUSTER', 'MEET', '127.0.0.1', other.port, other.bus);
    members.push({ engine, bus, port: new URL(engine.url).port, id: `${await engine.call('CLUSTER', 'MYID')}` });
  }
  const engines = members.map(({ engine }) => engine);
  const [primaries, replicas] = [engines.slice(0, SLOT_RANGES.length), engines.slice(SLOT_RANGES.length)];
  for (const [index, replica] of replicas.entries()) {
    const primary = members[index]?.id ?? '';
    await untilItSays(replica, ['CLUSTER', 'NODES'], primary);
    await replica.call('CLUSTER', 'REPLICATE', primary);
  }
  for (const replica of replicas) await untilItSays(replica, ['INFO', 'replication'], 'master_link_status:up');
  for (const engine of engines) {
    await untilItSays(engine, ['CLUSTER', 'INFO'], 'cluster_state:ok\r\ncluster_slots_assigned:16384');
  }
  const [first, ...others] = primaries.map(({ url }) => new URL(url).host);
  return { url: `redis://${first}?${others.map((host) => `addr=${host}`).join('&')}`, primaries, replicas };
}

async function untilItSays(engine: RedisProcess, question: [string, string], words: string): Promise<void> {
  for (let tries = 0; !`${await engine.call(...question)}`.includes(words); tries++) {
    if (tries === 600) throw new Error(`The cluster did not form:\n${engine.output}`);
    await sleep(50);
  }
}
