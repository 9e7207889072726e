import { Redis } from 'ioredis';
import { findRedis } from '../../scripts/programs.ts';
import { freePort, Program, requireProgram } from './program.ts';
import { type Scope, temporaryFolder } from './scope.ts';

const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', ''];

export interface RedisProcess extends Program {
  url: string;
  call(name: string, ...parameters: string[]): Promise<unknown>;
}

/** A real engine on a free loopback port. Later settings override the durable ones that it starts from. */
export async function startRedis(scope: Scope, ...settings: string[]): Promise<RedisProcess> {
  const file = requireProgram(scope, 'redis-server', findRedis());
  const folder = temporaryFolder(scope);
  const port = await freePort();
  const command = [file, '--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder, ...DURABLE, ...settings];
  const url = `redis://127.0.0.1:${port}`;
  return Object.assign(await new Program(scope, { command, ready: /Ready to accept connections/ }).start(), {
    url,
    async call(name: string, ...parameters: string[]): Promise<unknown> {
      const redis = new Redis(url);
      return redis.call(name, ...parameters).finally(() => redis.disconnect());
    },
  });
}
