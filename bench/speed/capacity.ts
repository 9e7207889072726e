import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Ms } from '@oscurilandia/core';
import { medians, printTable } from '../figures.ts';
import { ROOMS, RUN_MS, RUNS } from './lengths.ts';
import { LoadedServer, MANY_ROOMS, type RunFigures } from './load.ts';
import type { SubjectKind } from './subject.ts';
import { judgeAbove } from './verdicts.ts';

const MOST_LATE_MS: Ms = 150;
/** From one load to the next, and so how close the answer is. */
const STRIDE = 1.1;
/** Idle rooms weigh on the collector too, so a server holds only as many as a search is likely to need. */
const ROOMS_HELD = STRIDE ** 3;
const LAST_CORE = availableParallelism() - 1;

interface Step extends Pick<RunFigures, 'throws/s' | 'CPU µs/throw' | 'p99 ms, thrower' | 'generator busy %'> {
  rooms: number;
}

const NONE: Step = { rooms: 0, 'throws/s': 0, 'CPU µs/throw': 0, 'p99 ms, thrower': 0, 'generator busy %': 0 };

/** With all its threads, and whatever it starts from now on. It takes Linux's `taskset`. */
function keepTo(cores: string, pid: number | undefined): void {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores, `${pid}`]);
}

/** Nothing if its answers came late. */
async function tryLoad(server: LoadedServer, rooms: number): Promise<Step | undefined> {
  const run = await server.run(RUN_MS, rooms);
  await server.pause();
  const { 'throws/s': throws, 'CPU µs/throw': cpu, 'p99 ms, thrower': late, 'generator busy %': busy } = run;
  console.log(`${server.subject.kind}, ${rooms} rooms: ${Math.round(throws)} throws/s, p99 ${Math.round(late)} ms`);
  if (late >= MOST_LATE_MS) return undefined;
  return { rooms, 'throws/s': throws, 'CPU µs/throw': cpu, 'p99 ms, thrower': late, 'generator busy %': busy };
}

/** Strides up from a guess until a load is not borne, or down until one is, on a fresh server that is alone on its core. */
async function mostBorne(kind: SubjectKind, guess: number, borne = NONE): Promise<Step> {
  const held = Math.ceil(guess * ROOMS_HELD) + 2;
  const server = await LoadedServer.open(kind, { ...MANY_ROOMS, rooms: held });
  let rooms = guess;
  try {
    keepTo('0', server.subject.program.child?.pid);
    await server.warmUp(MANY_ROOMS.warmUpMs);
    for (let hasFailed = false; rooms > 0 && rooms <= held; ) {
      const step = await tryLoad(server, rooms);
      borne = step ?? borne;
      hasFailed ||= !step;
      if (hasFailed && borne !== NONE) return borne;
      rooms = step ? Math.ceil(rooms * STRIDE) : Math.floor(rooms / STRIDE);
    }
  } finally {
    await server.close();
  }
  return rooms > held ? mostBorne(kind, rooms, borne) : NONE;
}

/** The most throws a second that each server answers in time on one core, in Clues in rooms of 8. */
export async function compareCapacity(): Promise<void> {
  const all: { kind: SubjectKind; guess: number; runs: Step[] }[] = [
    { kind: 'oscurilandia', guess: ROOMS, runs: [] },
    { kind: 'baseline', guess: 2 * ROOMS, runs: [] },
    { kind: 'colyseus', guess: 2 * ROOMS, runs: [] },
  ];
  keepTo(`1-${LAST_CORE}`, process.pid);
  try {
    for (let run = 0; run < RUNS; run++) {
      for (const { kind, guess, runs } of all) runs.push(await mostBorne(kind, runs.at(-1)?.rooms || guess));
    }
  } finally {
    keepTo(`0-${LAST_CORE}`, process.pid);
  }
  const rows = all.map(({ kind, runs }) => [kind, medians(runs)] as const);
  printTable(`The most on one core with p99 under ${MOST_LATE_MS} ms, median of ${RUNS}`, rows);
  const [ours = 0, baseline = 0] = rows.map(([, step]) => step['throws/s']);
  judgeAbove('Most throws a second ÷ baseline', ours / baseline, 1);
}
