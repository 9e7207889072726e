import type { Ms } from '@oscurilandia/core';
import { medians, printTable } from '../figures.ts';
import { ROOMS, RUN_MS, RUNS } from './lengths.ts';
import { LoadedServer, MANY_ROOMS, type RunFigures } from './load.ts';
import type { SubjectKind } from './subject.ts';
import { judgeAbove } from './verdicts.ts';

const MOST_LATE_MS: Ms = 150;
const MOST_ROOMS = 3 * ROOMS;
/** The answer is within this share of the load that fails. */
const PRECISION = 0.05;
const FIRST_STRIDE = 0.2;

interface Step extends Pick<RunFigures, 'throws/s' | 'CPU µs/throw' | 'p99 ms, thrower' | 'generator busy %'> {
  rooms: number;
}

const NONE: Step = { rooms: 0, 'throws/s': 0, 'CPU µs/throw': 0, 'p99 ms, thrower': 0, 'generator busy %': 0 };

/** Strides from a guess until one load is borne and another is not, and then halves the gap. */
async function mostBorne(server: LoadedServer, guess: number, stride: number): Promise<Step> {
  let borne = NONE;
  let tooMany: number | undefined;
  for (let rooms = guess; rooms > borne.rooms; ) {
    const run = await server.run(RUN_MS, rooms);
    await server.pause();
    const { 'throws/s': throws, 'CPU µs/throw': cpu, 'p99 ms, thrower': late, 'generator busy %': busy } = run;
    console.log(`${server.subject.kind}, ${rooms} rooms: ${Math.round(throws)} throws/s, p99 ${Math.round(late)} ms`);
    if (late < MOST_LATE_MS) {
      borne = { rooms, 'throws/s': throws, 'CPU µs/throw': cpu, 'p99 ms, thrower': late, 'generator busy %': busy };
    } else tooMany = rooms;
    if (tooMany === undefined) rooms = Math.min(MOST_ROOMS, Math.ceil(rooms * (1 + stride)));
    else if (borne === NONE) rooms = Math.floor(rooms / (1 + stride));
    else if (tooMany > Math.ceil(borne.rooms * (1 + PRECISION)) + 1) rooms = Math.floor((borne.rooms + tooMany) / 2);
    else break;
    stride = Math.min(2 * stride, FIRST_STRIDE);
  }
  if (tooMany === undefined) console.log(`${server.subject.kind} bore all ${MOST_ROOMS} rooms. Raise ROOMS.`);
  return borne;
}

/** The most throws a second that each server answers in time on one core, in Clues in rooms of 8. */
export async function compareCapacity(): Promise<void> {
  const kinds: SubjectKind[] = ['oscurilandia', 'baseline', 'colyseus'];
  if (process.env.OTHER_SERVER) kinds.push('other');
  const all: { server: LoadedServer; runs: Step[] }[] = [];
  try {
    for (const kind of kinds) {
      const server = await LoadedServer.open(kind, { ...MANY_ROOMS, rooms: MOST_ROOMS });
      all.push({ server, runs: [] });
      await server.warmUp(MANY_ROOMS.warmUpMs);
      server.subject.keepToOneCore();
    }
    for (let run = 0; run < RUNS; run++) {
      for (const { server, runs } of all) {
        const last = runs.at(-1)?.rooms;
        runs.push(await mostBorne(server, last || Math.ceil(1.6 * ROOMS), last ? PRECISION : FIRST_STRIDE));
      }
    }
  } finally {
    for (const { server } of all) await server.close();
  }
  const rows = all.map(({ server, runs }) => [server.subject.kind, medians(runs)] as const);
  printTable(`The most on one core with p99 under ${MOST_LATE_MS} ms, median of ${RUNS}`, rows);
  const [ours = 0, baseline = 0] = rows.map(([, step]) => step['throws/s']);
  judgeAbove('Most throws a second ÷ baseline', ours / baseline, 1);
}
