import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, test } from 'vitest';
import { findOpenssl } from '../../scripts/programs.ts';
import { requireProgram } from '../support/program.ts';
import { startRedis } from '../support/redis.ts';
import { temporaryFolder } from '../support/scope.ts';
import { ServerProcess } from '../support/server-process.ts';
import { serving } from '../support/serving.ts';

test('rediss:// reaches a store that is found by the name in the handshake', async (context) => {
  const redis = await startRedis(context);
  const cwd = temporaryFolder(context);
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost';
  execFileSync(requireProgram(context, 'openssl', findOpenssl()), selfSigned.split(' '), { cwd, stdio: 'pipe' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
  const router = createServer({ key, cert }, (line) => {
    if (line.servername !== 'localhost') line.destroy();
    else pipeline(line, connect(Number(new URL(redis.url).port), '127.0.0.1'), line, () => {});
  });
  await once(router.listen(0, '127.0.0.1'), 'listening');
  context.onTestFinished(() => void router.close());

  const env = { REDIS_URL: `rediss://localhost:${router.address().port}` };
  await expect(new ServerProcess(context, { env }).start()).rejects.toThrow(/REDIS_URL.*self.signed/);
  const server = await new ServerProcess(context, { env: { ...env, NODE_EXTRA_CA_CERTS: join(cwd, 'cert') } }).start();
  const room = await server.createRoom();
  expect((await server.join({ room })).state.code).toBe(room);
});

test('a node starts on a store that is full, and deletes its expired rooms', async (context) => {
  const redis = await startRedis(context);
  const { server } = await serving({ redisUrl: redis.url });
  const [old, fresh] = [await server.createRoom(), await server.createRoom()];
  await server.stop();
  await redis.call('ZADD', 'oscurilandia:rooms', '1', old);
  await redis.call('HSET', `oscurilandia:room:${old}`, 'at', '1');
  await redis.call('CONFIG', 'SET', 'maxmemory', '1');

  await server.start();
  expect(await redis.call('ZRANGE', 'oscurilandia:rooms', '0', '-1')).toEqual([fresh]);
  expect(await server.health()).toBe(503);
  await redis.call('CONFIG', 'SET', 'maxmemory', '0');
  expect((await server.join({ room: fresh })).state.code).toBe(fresh);
});
