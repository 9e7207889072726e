import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSettings } from '../apps/server/src/settings.ts';
import manifest from '../package.json' with { type: 'json' };
import { endOf } from './support/program.ts';
import { BUILT_SERVER } from './support/server-process.ts';
import { serving } from './support/serving.ts';

const oscurilandia = (args, env = {}) =>
  spawn(process.execPath, [BUILT_SERVER, ...args], { env: { HOST: '127.0.0.1', ...env }, timeout: 30_000 });

describe.concurrent('oscurilandia', () => {
  test('--help names each flag with its variable', async () => {
    const { status, stdout } = await endOf(oscurilandia(['--help']));

    expect(status).toBe(0);
    for (const variable of ['PORT', 'HOST', 'DATA_DIR', 'REDIS_URL', 'PUBLIC_URL', 'RATE_LIMIT']) {
      const flag = `--${variable.toLowerCase().replace('_', '-')}`;
      expect(stdout).toMatch(new RegExp(`${flag} <[^<]+env:\\s+${variable}\\)`));
    }
  });

  test('--version prints the version', async () => {
    expect(await endOf(oscurilandia(['--version']))).toEqual({
      status: 0,
      stdout: `${manifest.version}\n`,
      stderr: '',
    });
  });

  test('a bad setting gets one line', async () => {
    expect(await endOf(oscurilandia([], { PORT: 'eighty' }))).toEqual({
      status: 1,
      stdout: '',
      stderr: 'Bad PORT (--port): expected a whole number from 0 to 65535.\n',
    });
  });
});

test('a busy port gets one line, and a flag that names a free one serves until SIGTERM', async () => {
  const { server } = await serving();
  const { port } = server.running;
  const env = (folder) => ({ PORT: `${port}`, DATA_DIR: join(server.dataDir, folder) });
  const [busy, free] = [endOf(oscurilandia([], env('busy'))), oscurilandia(['--port', '0'], env('free'))];
  const [url] = /http:\S+/.exec(await once(free.stdout, 'data'));

  expect((await fetch(`${url}healthz`)).status).toBe(200);
  free.kill('SIGTERM');
  expect(await endOf(free)).toMatchObject({ status: 0, stderr: '' });
  expect(await busy).toEqual({
    status: 1,
    stdout: '',
    stderr: `Cannot serve on 127.0.0.1 port ${port}: the port is in use. Change PORT or HOST.\n`,
  });
});

describe('settings', () => {
  test('are read as people type them, and a blank one is unset', () => {
    const settings = readSettings({
      port: ' 8080\r',
      rateLimit: 'OFF',
      host: '',
      publicUrl: 'https://Example.org/eggs',
    });
    expect(settings).toMatchObject({ port: 8080, rateLimit: false, dataDir: './data', roomDays: 30 });
    expect([settings.host, settings.publicUrl.href]).toEqual([undefined, 'https://example.org/eggs/']);
  });

  test.each([
    [{ port: '65536' }, 'PORT (--port)'],
    [{ rateLimit: 'maybe' }, 'RATE_LIMIT (--rate-limit)'],
    [{ publicUrl: 'example.org' }, 'PUBLIC_URL (--public-url)'],
    [{ redisUrl: 'http://user:hunter2@cache' }, 'REDIS_URL (--redis-url)'],
    [{ trustProxy: 'true' }, 'TRUST_PROXY (--trust-proxy)'],
    [{ roomDays: '0' }, 'ROOM_DAYS (--room-days)'],
  ])('%j is refused by name, without repeating a password', (typed, name) => {
    expect(() => readSettings(typed)).toThrow(`Bad ${name}: expected`);
    expect(() => readSettings(typed)).not.toThrow(/hunter2|\n/);
  });
});
