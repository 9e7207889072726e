import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { catalog } from '@oscurilandia/core/catalog';
import { Room } from '@oscurilandia/core/room';
import { pino } from 'pino';
import { systemClock } from '../clock.ts';
import { freshRoomKeys } from '../randomness.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import { SqliteStore } from '../store/sqlite.ts';
import { type Contest, labelOf } from './contest.ts';
import type { Outcome } from './series.ts';

const EXAMPLES = 5;

/** Serves the matches as one room's past, to this machine alone, until the process ends. Says where. */
export async function showReplays(contest: Contest, outcomes: Outcome[]): Promise<string> {
  const dataDir = mkdtempSync(join(tmpdir(), 'oscurilandia-arena-'));
  process.once('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  const watchKey = await archive(dataDir, contest, outcomes);
  const { port } = await startServer(readSettings({ dataDir, host: '127.0.0.1', port: '0', rateLimit: 'off' }), {
    catalog,
    clock: systemClock,
    logger: pino({ level: 'silent' }),
    webRoot: fileURLToPath(new URL('web', import.meta.url)),
  });
  return [
    `Watch match 1 at http://127.0.0.1:${port}/w/${watchKey}/replay/1`,
    `For another, change the last number, up to ${contest.matches}.`,
    ...contest.bots.flatMap(({ level }, bot) => (level ? [] : defeatsOf(contest, bot, outcomes))),
    'Press Ctrl+C when you are done.',
  ].join('\n');
}

async function archive(dataDir: string, { game }: Contest, outcomes: Outcome[]): Promise<string> {
  const store = new SqliteStore(dataDir, systemClock);
  const keys = freshRoomKeys();
  const snapshot = JSON.stringify((Room.open(catalog, game, {}) as Room).save());
  const records = outcomes.flatMap((one) => one.records).map((one) => ({ ...one, body: JSON.stringify(one.body) }));
  await store.create(keys, snapshot, 1);
  await store.compact(keys.code, { serial: 0, body: snapshot }, records);
  await store.close();
  return keys.watchKey;
}

function defeatsOf({ bots }: Contest, bot: number, outcomes: Outcome[]): string[] {
  const lost = outcomes.filter(({ finishes }) => finishes.some((one) => one.bot === bot && one.win === 0));
  const numbers = lost.map(({ match }) => match).sort((a, b) => a - b);
  const more = numbers.length > EXAMPLES ? ' and more' : '';
  return numbers.length === 0 ? [] : [`${labelOf(bots, bot)} lost ${numbers.slice(0, EXAMPLES).join(', ')}${more}.`];
}
