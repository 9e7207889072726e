import { medians, printTable } from '../figures.ts';
import { RUN_MS, RUNS } from './lengths.ts';
import { type Figures, type Load, LoadedServer, MANY_ROOMS, type RunFigures } from './load.ts';
import { RELEASE, releasedServer } from './release.ts';
import type { SubjectKind } from './subject.ts';
import { judge } from './verdicts.ts';

const CROWD: Load = { ...MANY_ROOMS, rooms: 1, players: 50, spectators: 150, size: 30 };
const CPU = 'CPU µs/throw';
const HEAP = 'heap KiB/connection';
/** Each way to play, and the released server that it is held to. That release has no tour. */
const RELEASED = { classic: 'released classic', clues: 'released clues', tour: 'released clues' } as const;
const WAYS = Object.keys(RELEASED) as (keyof typeof RELEASED)[];
const MOST_BYTES = { classic: 120, clues: 160, tour: 170 };
/** Three rounds, so that each room passes its podium about once. */
const MATCH_MS = 90_000;
const WARMED_AT_ONCE = 3;
/** They come first among the contenders. */
const WITH_RULES = 5;

type Contenders<Name extends string> = Record<Name, [SubjectKind, Load]>;
type Contender = keyof typeof RELEASED | (typeof RELEASED)[keyof typeof RELEASED] | 'baseline' | 'colyseus';

function contendersAt(load: Load): Contenders<Contender> {
  return {
    classic: ['oscurilandia', { ...load, mode: 'classic' }],
    'released classic': ['release', { ...load, mode: 'classic' }],
    clues: ['oscurilandia', load],
    'released clues': ['release', load],
    tour: ['oscurilandia', { ...load, place: 'tour' }],
    baseline: ['baseline', load],
    colyseus: ['colyseus', load],
  };
}

/** The servers take turns or run side by side, so that a drift in the machine's speed falls on all alike. */
async function compare<Name extends string>(
  title: string,
  atOnce: number,
  contenders: Contenders<Name>,
  { runCount, ms } = { runCount: RUNS, ms: RUN_MS },
): Promise<Record<Name, Figures>> {
  const all: { name: string; load: Load; server: LoadedServer; runs: RunFigures[] }[] = [];
  const inGroupsOf = async (size: number, work: (each: (typeof all)[number]) => Promise<void>): Promise<void> => {
    for (let from = 0; from < all.length; from += size) await Promise.all(all.slice(from, from + size).map(work));
  };
  // A first build holds this process for minutes, and a server would drop the clients that it already had.
  releasedServer();
  try {
    for (const [name, [kind, load]] of Object.entries<Contenders<Name>[Name]>(contenders)) {
      all.push({ name, load, server: await LoadedServer.open(kind, load), runs: [] });
    }
    await inGroupsOf(Math.max(atOnce, WARMED_AT_ONCE), ({ server, load }) => server.warmUp(load.warmUpMs));
    for (let run = 0; run < runCount; run++) {
      await inGroupsOf(atOnce, async ({ server, runs }) => {
        runs.push(await server.run(ms));
        await server.pause();
      });
    }
    const rows: [string, Figures][] = [];
    for (const { name, server, runs } of all) {
      rows.push([name, { ...medians(runs), [HEAP]: await server.heapKiBPerConnection() }]);
    }
    printTable(`${title}, ${atOnce} at a time, median of ${runCount}. The release is ${RELEASE}`, rows);
    for (const { name, runs } of all) console.log(`${CPU}, ${name}:`, ...runs.map((run) => Math.round(run[CPU])));
    return Object.fromEntries(rows) as Record<Name, Figures>;
  } finally {
    for (const { server } of all) await server.close();
  }
}

function judgeCosts(title: string, figures: Record<Contender, Figures>, mostOfBaseline: number): void {
  for (const way of WAYS) {
    const ours = figures[way];
    judge(`${title}, ${way}: CPU ÷ ${RELEASE}`, ours[CPU] / figures[RELEASED[way]][CPU], 1);
    judge(`${title}, ${way}: CPU ÷ baseline`, ours[CPU] / figures.baseline[CPU], mostOfBaseline);
    judge(`${title}, ${way}: p99 ms late`, Math.max(ours['p99 ms, thrower'], ours['p99 ms, hit']), 100);
  }
}

export async function compareRooms(): Promise<void> {
  const { rooms } = MANY_ROOMS;
  const title = `${rooms} rooms of 8`;
  const figures = await compare(title, 1, {
    'a tenth, clues': ['oscurilandia', { ...MANY_ROOMS, rooms: Math.ceil(rooms / 10) }],
    ...contendersAt(MANY_ROOMS),
  });
  judgeCosts(title, figures, 0.9);
  for (const way of WAYS) {
    judge(`${title}, ${way}: ${HEAP}`, figures[way][HEAP], 20);
  }
  for (const name of [CPU, HEAP] as const) {
    judge(`${title} ÷ a tenth as many: ${name}`, figures.clues[name] / figures['a tenth, clues'][name], 1);
  }
}

/** One crowd takes a tenth of a core, so those with rules run at once. The other two would crowd the generator. */
export async function compareCrowds(): Promise<void> {
  const title = '50 players, 150 spectators';
  judgeCosts(title, await compare(title, WITH_RULES, contendersAt(CROWD)), 0.3);
}

/** The other runs are too short to reach a podium. */
export async function compareBytes(): Promise<void> {
  const contenders = contendersAt({ ...MANY_ROOMS, rooms: 10 });
  const figures = await compare('A whole match in 10 rooms of 8', Object.keys(contenders).length, contenders, {
    runCount: 1,
    ms: MATCH_MS,
  });
  for (const way of WAYS) judge(`Bytes/throw/client, ${way}`, figures[way]['bytes/throw/client'], MOST_BYTES[way]);
}
