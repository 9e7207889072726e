import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext, test, vi } from 'vitest';
import { findNginx } from '../../scripts/programs.ts';
import { Endpoint } from '../support/endpoint.ts';
import { Player } from '../support/player.ts';
import { freePort, Program, requireProgram } from '../support/program.ts';
import { temporaryFolder } from '../support/scope.ts';
import { Barrage } from './support/barrage.ts';
import { startTwoNodes, until } from './support/nodes.ts';

vi.setConfig({ testTimeout: 120_000 });

const SHIPPED = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');

/** The configuration as shipped, but for its addresses and its scratch folders. */
async function behindProxy(context: TestContext) {
  const nginx = requireProgram(context, 'nginx', findNginx());
  const { nodes } = await startTwoNodes(context, { TRUST_PROXY: '1' });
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
