import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext, test, vi } from 'vitest';
import { systemClock } from '../../apps/server/src/clock.ts';
import { startCaddy } from '../support/caddy.ts';
import { startNginx } from '../support/nginx.ts';
import { Player } from '../support/player.ts';
import { startRedis } from '../support/redis.ts';
import { temporaryFolder } from '../support/scope.ts';
import { serving } from '../support/serving.ts';
import { TestServer } from '../support/test-server.ts';
import { Barrage } from './support/barrage.ts';
import { Guest, seatGuests } from './support/guest.ts';
import { startTwoNodes, until } from './support/nodes.ts';

vi.setConfig({ testTimeout: 120_000 });

async function behindProxy(context: TestContext, TRUST_PROXY = '1') {
  const { nodes } = await startTwoNodes(context, { TRUST_PROXY });
  const proxy = await startNginx(context, nodes);
  return { nodes, proxy, url: proxy.url };
}

test.concurrent('the proxy carries WebSockets, polling, and an upgrade from one to the other', async (context) => {
  const { proxy, url } = await behindProxy(context);
  const { code, url: invite } = await (await proxy.post('/api/rooms', {})).json();
  expect(invite).toBe(`${url}/r/${code}`);

  const players: Player[] = [];
  for (const transports of [['websocket'], ['polling'], ['polling', 'websocket']]) {
    for (let twin = 0; twin < 4; twin++) {
      const player = new Player(url, { room: code }, { transports, extraHeaders: { origin: url } });
      context.onTestFinished(() => void player.socket.close());
      players.push(await player.admitted());
      await until(() => expect(player.socket.io.engine.transport.name).toBe(transports.at(-1)));
    }
  }
  for (const [seat, player] of players.entries()) {
    expect(await player.send('rename', { name: `Seat ${seat}` })).toMatchObject({ ok: true });
  }
  const everyone = players.map((_player, seat) => ({ name: `Seat ${seat}`, connected: true }));
  for (const player of players) await until(async () => expect((await player.sync()).players).toMatchObject(everyone));
});

test.concurrent('a player whose room is on a node that hangs gets in through the other', async (context) => {
  const { nodes, proxy, url } = await behindProxy(context);
  const room = await proxy.createRoom();
  // The room's node is the one that knows a session opened in its name.
  const polling = '/socket.io/?EIO=4&transport=polling';
  const { sid } = JSON.parse((await (await proxy.get(`${polling}&room=${room}`)).text()).slice(1));
  nodes[(await nodes[0].post(`${polling}&sid=${sid}`, '3')).ok ? 0 : 1].signal('SIGSTOP');

  const guest = new Guest(context, url, room, 'Ana');
  await vi.waitFor(() => expect(guest.state?.code).toBe(room), 90_000);
});

test.concurrent('behind the proxy, either node can be killed mid-round', async (context) => {
  const { nodes, proxy, url } = await behindProxy(context);
  const barrage = await Barrage.start(context, Array(4).fill(proxy));
  await nodes[0].stop('SIGKILL');
  await barrage.playsOn();
  await nodes[0].start();
  await nodes[1].stop('SIGKILL');
  await barrage.expectNothingLost([url, nodes[0].url]);
  expect(barrage.guests.map(({ drops }) => drops)).not.toContain(0);
});

test.concurrent.for([
  ['1', 'proxy-not-trusted'],
  ['2', null],
])('with Caddy in front and TRUST_PROXY=%s, links say https and the fault is %s', async ([trust, fault], context) => {
  const caddy = await startCaddy(context, (await behindProxy(context, trust)).proxy);
  const { code, url } = JSON.parse(await caddy.ask('/api/rooms', {}));

  expect(url).toBe(`${caddy.url}r/${code}`);
  expect(JSON.parse(await caddy.ask('/api/site')).proxyFault).toBe(fault);
});

test('while the nodes run different releases, every load of a page finds its script', async (context) => {
  const nodes = [];
  for (const release of ['old', 'new']) {
    const webRoot = temporaryFolder(context);
    mkdirSync(join(webRoot, 'assets'));
    writeFileSync(join(webRoot, 'index.html'), `/assets/${release}.js`);
    writeFileSync(join(webRoot, `assets/${release}.js`), release);
    nodes.push((await serving({}, { webRoot })).server);
  }
  const proxy = await startNginx(context, nodes);
  const loaded = new Set();
  for (let load = 0; load < 60; load++) {
    const script = await (await proxy.get('/')).text();
    loaded.add(await (await proxy.get(script)).text());
  }

  expect(loaded).toEqual(new Set(['old', 'new']));
  expect((await proxy.get('/assets/neither.js')).headers.get('cache-control')).toBe('no-store');
});

test('the proxy keeps each room on one node, by WebSocket or polling, and uses both', async (context) => {
  const { url: redisUrl } = await startRedis(context, '--appendonly', 'no');
  const nodes = [0, 1].map(() => new TestServer({ clock: systemClock }, { redisUrl, rateLimit: 'off' }));
  for (const node of nodes) {
    context.onTestFinished(() => node.dispose());
    await node.start();
  }
  const proxy = await startNginx(context, nodes);
  const rooms = Array.from({ length: 16 }, async () => {
    const room = await proxy.createRoom();
    await seatGuests(context, room, [proxy.url, proxy.url]);
    await proxy.join({ room }, { transports: ['polling'], query: { room } });
  });
  await Promise.all(rooms);

  const held = nodes.map((node) => node.running.load().rooms);
  expect(held[0] + held[1]).toBe(rooms.length);
  expect(held).not.toContain(0);
});
