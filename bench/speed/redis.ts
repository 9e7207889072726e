import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';

export interface Engine {
  url: string;
  /** The engine's own CPU time for each entry appended so far. */
  microsecondsPerEntry(): Promise<number>;
  stop(): Promise<void>;
}

/** A real engine with its append-only file on, as a deployment would run it. */
export async function startRedis(program: string): Promise<Engine> {
  const placeholder = createServer().listen(0, '127.0.0.1');
  await once(placeholder, 'listening');
  const { port } = placeholder.address() as AddressInfo;
  await once(placeholder.close(), 'close');
  const dir = await mkdtemp(join(tmpdir(), 'oscurilandia-bench-'));
  const flags = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', dir, '--appendonly', 'yes', '--save', ''];
  const engine = spawn(program, flags, { stdio: 'ignore' });
  const url = `redis://127.0.0.1:${port}`;
  // It retries until the engine listens.
  const client = new Redis(url).on('error', () => {});
  await client.ping();
  return {
    url,
    async microsecondsPerEntry() {
      const info = await client.info('all');
      const figure = (name: string): number => Number(new RegExp(`${name}([\\d.]+)`).exec(info)?.[1]);
      return (1e6 * (figure('used_cpu_sys:') + figure('used_cpu_user:'))) / figure('cmdstat_xadd:calls=');
    },
    async stop() {
      client.disconnect();
      engine.kill();
      await once(engine, 'exit');
      await rm(dir, { recursive: true });
    },
  };
}
