import { existsSync, readFileSync } from 'node:fs';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, type TestContext, test, vi } from 'vitest';
import { standInForCloudflared } from './support/cloudflared.ts';
import { Endpoint } from './support/endpoint.ts';
import { temporaryFolder } from './support/scope.ts';
import { ServerProcess } from './support/server-process.ts';

const until = (check) => vi.waitFor(check, { timeout: 20_000 });
const inviteFrom = async (server) => (await (await server.post('/api/rooms', {})).json()).url;

async function sharing(context: TestContext, env = {}) {
  const { path, running } = await standInForCloudflared(context);
  const server = await new ServerProcess(context, { flags: ['--share'], env: { PATH: path, ...env } }).start();
  return { server, tunnel: await running };
}

describe.concurrent('--share', () => {
  test('warns, prints the address with its QR code, invites to it, and takes the tunnel down with it', async (context) => {
    const { server, tunnel } = await sharing(context);
    const address = tunnel.announce('https://four-plain-words-here.trycloudflare.com');
    tunnel.connect();

    await until(() => expect(server.output).toContain(`Shared:  ${address}`));
    expect(server.output).toContain('opens this server to the internet');
    expect(server.output).toContain(renderUnicodeCompact(address, { border: 2 }));
    expect(await inviteFrom(server)).toMatch(`${address}r/`);
    expect(await (await server.get('/')).text()).toContain(`content="${address}preview.png"`);

    expect(await server.stop('SIGTERM')).toBe(0);
    await tunnel.ended;
    expect(server.output).not.toContain('Not shared');
  });

  test('is not called shared while it has an address and no connection', async (context) => {
    const { server, tunnel } = await sharing(context);
    tunnel.announce();
    tunnel.die('ERR Unable to establish connection with Cloudflare edge');

    await until(() => expect(server.output).toMatch(/Not shared.*\n.*Unable to establish/));
    expect(server.output).not.toContain('Shared:');
  });

  test('needs no UDP, and leads to this server alone, whatever else the host has set up for cloudflared', async (context) => {
    const { server, tunnel } = await sharing(context, { TUNNEL_UNIX_SOCKET: 'private.sock', LANG: 'C' });
    const flag = (name) => tunnel.parameters[tunnel.parameters.indexOf(name) + 1];
    expect([flag('--protocol'), readFileSync(flag('--config'), 'utf8')]).toEqual(['http2', '']);
    expect([tunnel.env.TUNNEL_UNIX_SOCKET, tunnel.env.LANG]).toEqual([undefined, 'C']);

    const target = new URL(flag('--url'));
    expect([target.hostname, Number(target.port) === server.port]).toEqual(['127.0.0.1', false]);
    const door = new Endpoint(Number(target.port));
    const room = await server.createRoom();
    for (const way of ['websocket', 'polling']) {
      expect((await door.join({ room }, { transports: [way] })).state.code).toBe(room);
    }

    expect(await server.stop('SIGHUP')).toBe(0);
    await tunnel.ended;
    door.hangUp();
    expect(existsSync(flag('--config'))).toBe(false);
  });

  test('limits each friend by the address that the tunnel adds, whatever they put before it', async (context) => {
    const { server } = await sharing(context);
    const guess = async (addresses) =>
      (await server.get('/api/rooms/CCCCC/matches', { 'x-forwarded-for': addresses })).status;
    const answers = await Promise.all(
      Array.from({ length: 150 }, (_, count) => guess(`198.51.100.${count}, 203.0.113.9`)),
    );

    expect(answers).toContain(429);
    expect(await guess('203.0.113.10')).toBe(404);
  });

  test("does not take Cloudflare's API for the address, and repeats why the program failed", async (context) => {
    const { server, tunnel } = await sharing(context);
    tunnel.die('ERR failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');

    await until(() => expect(server.output).toMatch(/start again with --share.*\n.*no such host/));
    expect(server.output).not.toContain('Shared:');
    expect(await inviteFrom(server)).toMatch(`${server.url}/r/`);
  });

  test('without the program, says where to get it and serves all the same', async (context) => {
    const env = { PATH: temporaryFolder(context) };
    const server = await new ServerProcess(context, { flags: ['--share'], env }).start();

    await until(() => expect(server.output).toMatch(/cloudflared is not installed\. Get it from https/));
    expect(await inviteFrom(server)).toMatch(`${server.url}/r/`);
  });

  test('is refused beside PUBLIC_URL', async (context) => {
    const env = { PATH: temporaryFolder(context), PUBLIC_URL: 'https://example.org' };
    await expect(new ServerProcess(context, { flags: ['--share'], env }).start()).rejects.toThrow('Unset PUBLIC_URL');
  });

  test('cannot be turned on by the environment', async (context) => {
    const server = await new ServerProcess(context, { env: { PATH: temporaryFolder(context), SHARE: 'on' } }).start();
    expect(await (await server.get('/api/site')).json()).toMatchObject({ tunnel: null });
  });
});
