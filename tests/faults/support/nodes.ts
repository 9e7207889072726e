import { fileURLToPath } from 'node:url';
import type { CreatedRoom } from '@oscurilandia/protocol';
import { type TestContext, vi } from 'vitest';
import { freePort, Program, temporaryFolder } from '../../stores/support/program.ts';
import { startRedis } from '../../stores/support/redis-server.ts';

const BUILT_SERVER = fileURLToPath(new URL('../../../dist/oscurilandia.js', import.meta.url));

export type NodeProcess = Awaited<ReturnType<typeof startNode>>;

/** Waits for what real processes do in their own time. */
export function until<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 30_000, interval: 25 });
}

/** The built server, in a process of its own. Started again, it has the same port and data. */
export async function startNode(context: TestContext, ...flags: string[]) {
  const dataDir = temporaryFolder(context);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = ['--host', '127.0.0.1', '--port', `${port}`, '--data-dir', dataDir, ...flags];
  const program = new Program(context, [process.execPath, BUILT_SERVER, ...settings], /Oscurilandia is ready/);
  const health = async () => (await fetch(`${url}/healthz`, { headers: { connection: 'close' } })).status;
  return Object.assign(await program.start(), { url, port, dataDir, health });
}

export async function startTwoNodes(context: TestContext, ...flags: string[]) {
  const redis = await startRedis(context);
  const start = () => startNode(context, '--redis-url', redis.url, ...flags);
  return { redis, nodes: [await start(), await start()] };
}

export async function createRoom(url: string, game: string, options: object): Promise<CreatedRoom> {
  const body = JSON.stringify({ game, options });
  const response = await fetch(`${url}/api/rooms`, { method: 'POST', headers: { connection: 'close' }, body });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as CreatedRoom;
}
