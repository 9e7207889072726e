import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext, test, vi } from 'vitest';
import { findNginx } from '../../scripts/programs.ts';
import { startCaddy } from '../support/caddy.ts';
import { Endpoint } from '../support/endpoint.ts';
import { Player } from '../support/player.ts';
import { freePort, Program, requireProgram } from '../support/program.ts';
import { temporaryFolder } from '../support/scope.ts';
import { serving } from '../support/serving.ts';
import { Barrage } from './support/barrage.ts';
import { startTwoNodes, until } from './support/nodes.ts';

vi.setConfig({ testTimeout: 120_000 });

const SHIPPED = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');

/** The configuration as shipped, but for its addresses and its scratch folders. */
async function startNginx(context: TestContext, nodes: Endpoint[]) {
  const nginx = requireProgram(context, 'nginx', findNginx());
  const folder = temporaryFolder(context);
  const proxy = new Endpoint(await freePort());
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const configuration = SHIPPED.replace('listen 80;', `listen 127.0.0.1:${proxy.port};`)
    .replace(/node([12]):3000/g, (_match, number) => `127.0.0.1:${nodes[number - 1].port}`)
    .replace('http {', `http { ${scratch.join(' ')}`);
  expect(configuration.match(/(listen|server) 127\.0\.0\.1:/g)).toHaveLength(3);
  writeFileSync(join(folder, 'nginx.conf'), configuration);
  const inForeground = 'daemon off; master_process off; pid nginx.pid;';
  const command = [nginx, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', inForeground];
  await new Program(context, { command, ready: /getrlimit/ }).start();
  return proxy;
}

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
