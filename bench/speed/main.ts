import { findRedis } from '../../scripts/programs.ts';
import { GREEDY_LOADS } from '../../tests/support/greedy-loads.ts';
import { startRedis } from '../../tests/support/redis.ts';
import { withScope } from '../../tests/support/scope.ts';
import { medians, printMachine, printTable } from '../figures.ts';
import { type GreedyFigures, measureGreedy } from './greedy.ts';
import { measureLag } from './lag.ts';
import { type Figures, type Load, measure } from './load.ts';
import { measureMarch } from './march.ts';
import { measurePage } from './page.ts';
import type { SubjectKind } from './subject.ts';
import { measureUnreadPolling } from './unread-polling.ts';

const STRETCH_MS = 20_000;
const RUNS = Number(process.env.RUNS ?? 3);
const MANY_ROOMS: Load = { rooms: 250, players: 8, spectators: 0, size: 15, mode: 'clues', warmUpMs: 15_000 };
const CROWD: Load = { rooms: 1, players: 50, spectators: 150, size: 30, mode: 'clues', warmUpMs: 30_000 };
const MODES = ['classic', 'clues'] as const;
const CPU = 'CPU µs/throw';

const verdicts: Record<string, { measured: number; 'at most': number; met: boolean }> = {};

function judge(target: string, measured: number, most: number): void {
  verdicts[target] = { measured: Number(measured.toFixed(2)), 'at most': most, met: measured <= most };
}

/** The servers take turns, so that a drift in the machine's speed falls on all alike. Gives each figure's median. */
async function inTurns<Name extends string>(
  title: string,
  servers: Record<Name, [SubjectKind, Load]>,
): Promise<Record<Name, Figures>> {
  const names = Object.keys(servers) as Name[];
  const runs: [Name, Figures][] = [];
  for (let run = 0; run < RUNS; run++) {
    for (const name of names) {
      const [kind, load] = servers[name];
      runs.push([name, (await measure({ kind, load, stretchMs: STRETCH_MS }))[0]]);
    }
  }
  const rows = names.map((name) => [name, medians(runs.flatMap((run) => (run[0] === name ? [run[1]] : [])))] as const);
  printTable(`${title}, median of ${RUNS}`, rows);
  return Object.fromEntries(rows) as Record<Name, Figures>;
}

async function besidePeers(title: string, load: Load, mostCpu: number): Promise<Record<Load['mode'], Figures>> {
  const figures = await inTurns(title, {
    classic: ['oscurilandia', { ...load, mode: 'classic' }],
    baseline: ['baseline', load],
    clues: ['oscurilandia', { ...load, mode: 'clues' }],
    colyseus: ['colyseus', load],
  });
  for (const mode of MODES) {
    const ours = figures[mode];
    judge(`${title}, ${mode}: CPU ÷ baseline`, ours[CPU] / figures.baseline[CPU], mostCpu);
    judge(`${title}, ${mode}: p99 ms late`, Math.max(ours['p99 ms, thrower'], ours['p99 ms, hit']), 100);
  }
  return figures;
}

const parts: Record<string, () => Promise<void>> = {
  async rooms() {
    const figures = await besidePeers('250 rooms of 8', MANY_ROOMS, 0.9);
    for (const mode of MODES) {
      judge(`250 rooms of 8, ${mode}: heap KiB/connection`, figures[mode]['heap KiB/connection'], 20);
    }
  },
  async crowd() {
    await besidePeers('50 players, 150 spectators', CROWD, 0.3);
  },
  async scale() {
    const { few, many } = await inTurns('25 rooms and 250', {
      few: ['oscurilandia', { ...MANY_ROOMS, rooms: 25 }],
      many: ['oscurilandia', MANY_ROOMS],
    });
    judge('CPU/throw, 250 rooms ÷ 25', many[CPU] / few[CPU], 1);
    judge('Heap/connection, 250 rooms ÷ 25', many['heap KiB/connection'] / few['heap KiB/connection'], 1);
  },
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
      const [node] = await measure({ kind: 'oscurilandia', load: MANY_ROOMS, stretchMs: STRETCH_MS, settings });
      const info = String(await engine.call('INFO', 'all'));
      const figure = (name: string): number => Number(new RegExp(`${name}([\\d.]+)`).exec(info)?.[1]);
      const seconds = figure('used_cpu_sys:') + figure('used_cpu_user:');
      printTable('250 rooms of 8 on Redis', [
        ['node', { ...node, 'engine µs/entry': (1e6 * seconds) / figure('cmdstat_xadd:calls=') }],
      ]);
    });
  },
  async page() {
    const page = await measurePage();
    printTable(
      'Chromium, 30 players throwing',
      Object.entries(page).map(([name, figure]) => [name, { figure }]),
    );
    judge('First load: KB of gzipped script', page['script KB, gzipped'], 90);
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
    const minutes = await measure({ kind: 'oscurilandia', load: MANY_ROOMS, stretchMs: 58_000, stretches: 10 });
    printTable(
      '250 rooms of 8 for ten minutes',
      minutes.map((figures, minute) => [`minute ${minute + 1}`, figures]),
    );
    const sum = (name: keyof Figures, from: number): number =>
      minutes.slice(from, from + 3).reduce((total, figures) => total + figures[name], 0);
    // The first minute is left out: a seat's memory of its last 64 answers is still filling.
    judge('CPU/throw, minutes 8–10 ÷ 2–4', sum(CPU, 7) / sum(CPU, 1), 1.1);
    judge('Heap, minutes 8–10 ÷ 2–4', sum('heap KiB/connection', 7) / sum('heap KiB/connection', 1), 1.05);
    judge('Heap KiB/connection, minutes 8–10', sum('heap KiB/connection', 7) / 3, 20);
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
console.log('\nTargets');
console.table(verdicts);
process.exitCode = Object.values(verdicts).every(({ met }) => met) ? 0 : 1;
