import { Redis } from 'ioredis';
import type { TestContext } from 'vitest';
import { findRedis } from '../../../scripts/programs.ts';
import { freePort, Program, temporaryFolder } from './program.ts';

const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', ''];

export function requireProgram(context: TestContext, name: string, path: string | undefined): string {
  if (path) return path;
  if (process.env.CI) throw new Error(`CI skips nothing, and ${name} is not installed.`);
  return context.skip(`${name} is not installed`);
}

/** A real engine on a free loopback port. Later settings override the durable ones that it starts from. */
export async function startRedis(context: TestContext, ...settings: string[]) {
  const file = requireProgram(context, 'redis-server', findRedis());
  const folder = temporaryFolder(context);
  const port = await freePort();
  const command = [file, '--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder, ...DURABLE, ...settings];
  const url = `redis://127.0.0.1:${port}`;
  return Object.assign(await new Program(context, command, /Ready to accept connections/).start(), {
    url,
    async call(name: string, ...parameters: string[]): Promise<unknown> {
      const redis = new Redis(url);
      return redis.call(name, ...parameters).finally(() => redis.disconnect());
    },
  });
}
