import { vi } from 'vitest';
import { startRedis } from '../../support/redis.ts';
import type { Scope } from '../../support/scope.ts';
import { ServerProcess } from '../../support/server-process.ts';

/** Waits for what real processes do in their own time. */
export function until<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 30_000, interval: 25 });
}

export async function startTwoNodes(scope: Scope, env: Record<string, string> = {}) {
  const redis = await startRedis(scope);
  const start = () => new ServerProcess(scope, { env: { REDIS_URL: redis.url, ...env } }).start();
  return { redis, nodes: [await start(), await start()] };
}
