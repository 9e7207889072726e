import { expect, test, vi } from 'vitest';
import { Subject } from '../../bench/speed/subject.ts';
import { GREEDY_LOADS } from '../support/greedy-loads.ts';
import { startRedis } from '../support/redis.ts';
import { ServerProcess } from '../support/server-process.ts';
import { until } from './support/nodes.ts';

vi.setConfig({ testTimeout: 120_000 });

test('a server with a 512 MB heap outlives every greedy load, refuses what is too much, and gets its memory back', async (context) => {
  const server = await Subject.start('oscurilandia', {}, ['--max-old-space-size=512']);
  context.onTestFinished(() => server.close());
  const room = await server.createRoom({ reloadMs: 0, flightMs: 0, roundSeconds: 0 });
  const seat = await server.join({ room });
  await seat.send('start');
  const heapBefore = (await server.read('heap')).heapBytes;

  const outcomes = {};
  const waiting = Object.entries(GREEDY_LOADS);
  const runLoads = async () => {
    for (let next = waiting.shift(); next; next = waiting.shift()) outcomes[next[0]] = await next[1](server, 0.1);
  };
  // Most of them spend their time waiting for a countdown.
  await Promise.all([runLoads(), runLoads(), runLoads(), runLoads()]);

  expect(await seat.throwAt(0, 0)).toMatchObject({ ok: true });
  for (const title of [
    '1,000 syncs of a large state',
    '10 seats that each run 990 endless programs',
    '20,000 tiny messages',
  ]) {
    expect(outcomes[title]).toContain('rate-limited');
  }
  const codes = new Set(Object.values(outcomes).flat());
  expect(['unavailable', 'internal-error'].filter((code) => codes.has(code))).toEqual([]);
  server.hangUp();
  await vi.waitFor(async () => expect((await server.read('heap')).heapBytes).toBeLessThan(heapBefore + 15_000_000), {
    timeout: 30_000,
    interval: 1000,
  });
  expect(server.output).not.toMatch(/"level":[56]0/);
});

test('after a failover that lost an arrival, the seat is only its new owner’s, and the first gets another', async (context) => {
  const redis = await startRedis(context, '--appendonly', 'no');
  const start = () => new ServerProcess(context, { env: { REDIS_URL: redis.url } }).start();
  const [frozen, awake] = await Promise.all([start(), start()]);
  const room = await awake.createRoom();
  const host = await awake.join({ room, name: 'Host' });
  await redis.call('SAVE');
  const ana = await frozen.join({ room, name: 'Ana' });
  frozen.signal('SIGSTOP');
  await redis.stop('SIGKILL');
  await redis.start();
  await host.until((state) => state.players?.length === 1);
  const beto = await until(() => awake.join({ room, name: 'Beto' }));
  expect([ana.id, beto.id]).toEqual(['p2', 'p2']);

  const dropped = ana.next('disconnect');
  ana.socket.emit('command', { id: 'a', type: 'rename', name: 'Taken' });
  ana.socket.emit('command', { id: 'b', type: 'leave' });
  frozen.signal('SIGCONT');
  expect(await dropped).toBe('transport close');

  expect((await until(() => frozen.join(ana.auth))).id).toBe('p3');
  const { players } = await beto.until((state) => state.players?.length === 3);
  expect(players.map(({ name, connected }) => [name, connected])).toEqual([
    ['Host', true],
    ['Beto', true],
    ['Ana', true],
  ]);
});
