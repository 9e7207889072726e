import { vi } from 'vitest';
import { startRedis } from '../../support/redis.ts';
import type { Scope } from '../../support/scope.ts';
import { ServerProcess } from '../../support/server-process.ts';
import { meanwhile, pass } from './virtual-time.ts';

const PATIENCE_MS = 30_000;

/** Waits for what servers and clients do in their own time, real or virtual. */
export async function until<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  if (!vi.isFakeTimers()) return vi.waitFor(check, { timeout: PATIENCE_MS, interval: 25 });
  for (const end = Date.now() + PATIENCE_MS; ; await pass(25)) {
    try {
      return await meanwhile(Promise.resolve(check()));
    } catch (failure) {
      if (Date.now() > end) throw failure;
    }
  }
}

export async function twoNodesOn(scope: Scope, REDIS_URL: string, env: Record<string, string> = {}) {
  const start = () => new ServerProcess(scope, { env: { REDIS_URL, ...env } }).start();
  return [await start(), await start()];
}

export async function startTwoNodes(scope: Scope, env: Record<string, string> = {}) {
  const redis = await startRedis(scope);
  return { redis, nodes: await twoNodesOn(scope, redis.url, env) };
}
