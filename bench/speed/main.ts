import { findRedis } from '../../scripts/programs.ts';
import { GREEDY_LOADS } from '../../tests/support/greedy-loads.ts';
import { startRedis } from '../../tests/support/redis.ts';
import { withScope } from '../../tests/support/scope.ts';
import { printMachine, printTable } from '../figures.ts';
import { compareCapacity } from './capacity.ts';
import { compareFleets } from './cluster.ts';
import { compareBytes, compareCrowds, compareRooms } from './comparison.ts';
import { type GreedyFigures, measureGreedy } from './greedy.ts';
import { measureLag } from './lag.ts';
import { RUN_MS } from './lengths.ts';
import { type Figures, MANY_ROOMS, measure } from './load.ts';
import { measureMarch } from './march.ts';
import { measurePage } from './page.ts';
import { weighScripts } from './script-weight.ts';
import { measureUnreadPolling } from './unread-polling.ts';
import { judge, printVerdicts } from './verdicts.ts';

const CPU = 'CPU µs/throw';

const parts: Record<string, () => Promise<void>> = {
  rooms: compareRooms,
  crowd: compareCrowds,
  bytes: compareBytes,
  capacity: compareCapacity,
  cluster: compareFleets,
  async lag() {
    const { near, far } = await measureLag(200);
    printTable('Median ms from tap to result', [
      ['near', { ms: near }],
      ['200 ms round trip', { ms: far }],
    ]);
    judge('A 200 ms round trip: ms of difference', Math.abs(far - near), 50);
  },
  async greedy() {
    const rows: [string, GreedyFigures][] = [];
    const titles = Object.keys(GREEDY_LOADS).filter((title) => title.includes(process.env.ONLY ?? ''));
    for (const title of titles) rows.push([title, await measureGreedy(title)]);
    printTable('A normal room beside a greedy visitor', rows);
    for (const [title, figures] of rows) {
      judge(`Beside ${title}: ms added to p99`, figures['p99 ms, beside it'] - figures['p99 ms, alone'], 50);
    }
  },
  async polling() {
    const resident = await measureUnreadPolling();
    printTable(
      'Polls that are never read',
      resident.map((bytes, stretch) => [`${(stretch + 1) * 30} s`, { 'resident MB': bytes / 1e6 }]),
    );
    judge(
      'Unread polls: most memory, second half ÷ first',
      Math.max(...resident.slice(5)) / Math.max(...resident.slice(0, 5)),
      1.1,
    );
  },
  async redis() {
    if (!findRedis()) return console.log('\nSkipped the Redis store: no redis-server or valkey-server is on PATH.');
    await withScope(async (scope) => {
      // As a deployment would run it.
      const engine = await startRedis(scope, '--appendfsync', 'everysec');
      const settings = { REDIS_URL: engine.url };
      const [node] = await measure({ kind: 'oscurilandia', load: MANY_ROOMS, stretchMs: RUN_MS, settings });
      const info = String(await engine.call('INFO', 'all'));
      const figure = (name: string): number => Number(new RegExp(`${name}([\\d.]+)`).exec(info)?.[1]);
      const seconds = figure('used_cpu_sys:') + figure('used_cpu_user:');
      printTable('250 rooms of 8 on Redis', [
        ['node', { ...node, 'engine µs/entry': (1e6 * seconds) / figure('cmdstat_xadd:calls=') }],
      ]);
    });
  },
  async script() {
    const weights = await weighScripts();
    printTable('Gzipped script that a newcomer has fetched', weights);
    for (const [mode, weight] of weights) judge(`Link to podium, ${mode}: KB`, weight['KB at the podium'], 100);
  },
  async page() {
    const page = await measurePage();
    printTable(
      'Chromium, 30 players throwing',
      Object.entries(page).map(([name, figure]) => [name, { figure }]),
    );
    judge('Median script ms/frame', page['median script ms/frame'], 8);
    judge('Frames while nothing moves', page['frames while still'], 0);
    const march = await measureMarch();
    printTable(
      'The March on a phone, with its CPU slowed four times',
      Object.entries(march).map(([name, figure]) => [name, { figure }]),
    );
    judge('The March: p95 ms from a tap to its result', march['p95 tap ms'], 100);
    judge('The March: ms to deal an endless plaza, at worst', march['worst deal ms'], 1000);
    judge('The March: ms without a frame during a deal', march['worst stall ms'], 100);
  },
  async long() {
    const stretches = await measure({ kind: 'oscurilandia', load: MANY_ROOMS, stretchMs: 3 * RUN_MS, stretches: 10 });
    printTable(
      `250 rooms of 8, for ten stretches of ${(3 * RUN_MS) / 1000} s`,
      stretches.map((figures, index) => [`stretch ${index + 1}`, figures]),
    );
    const sum = (name: keyof Figures, from: number): number =>
      stretches.slice(from, from + 3).reduce((total, figures) => total + figures[name], 0);
    // The first stretch is left out: a seat's memory of its last 64 answers is still filling.
    judge('CPU/throw, stretches 8–10 ÷ 2–4', sum(CPU, 7) / sum(CPU, 1), 1.1);
    judge('Heap, stretches 8–10 ÷ 2–4', sum('heap KiB/connection', 7) / sum('heap KiB/connection', 1), 1.05);
    judge('Heap KiB/connection, stretches 8–10', sum('heap KiB/connection', 7) / 3, 20);
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part called "${unknown}". The parts are: ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}
printMachine();
for (const name of asked.length > 0 ? asked : Object.keys(parts).filter((name) => name !== 'long'))
  await parts[name]?.();
process.exitCode = printVerdicts() ? 0 : 1;
