import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { type KarelTypes, type KarelView, karel, LIMITS, STAGES } from '@oscurilandia/core/games/karel';
import type { Update } from '@oscurilandia/protocol';
import { SOLUTIONS } from '../packages/core/src/games/karel/testing/solutions.ts';
import type { Player } from '../tests/support/player.ts';
import { percentile, printMachine, printTable } from './figures.ts';
import { Subject } from './speed/subject.ts';

/** A full class at one address, against the built server with its limits on: is anyone refused, and does the grid lag? */

const RUN_EVERY_MS: Ms = 2000;
/** At each stage: a syntax error, a wrong route, and then the answer. */
const RUNS_A_STAGE = 3;
const WHOLE = LIMITS.steps + 1;
const stages = [...STAGES.keys()];

const CLASSES: Record<string, (wrong: string) => string> = {
  'ordinary programs': (wrong) => wrong,
  'longest, endless programs': (wrong) =>
    `while (noRockInBag()) { turnLeft() }\n${wrong}\n`.padEnd(LIMITS.sourceLength, '/'),
};

async function teach(inflate: (wrong: string) => string): Promise<Record<string, number>> {
  const server = await Subject.start('oscurilandia', { RATE_LIMIT: 'on' });
  try {
    const room = await server.createRoom({ stages }, 'karel');
    const teacher = await server.join<KarelView>({ room });
    await teacher.send('pick', { plays: false });
    await teacher.send('start');
    await server.join({ room, watch: true });
    const pupils: Player[] = [];
    while (pupils.length < karel.seats.max)
      pupils.push(await server.join({ room, realName: `Pupil ${pupils.length}` }));

    const ranAt = new Map<string | null, number>();
    const [toGrid, toPupil]: [Ms[], Ms[]] = [[], []];
    let [refused, bytes] = [0, 0];
    teacher.socket.on('update', (update: Update) => {
      bytes += Buffer.byteLength(JSON.stringify(update));
      for (const event of update[1] as KarelTypes['event'][]) {
        const at = event.type === 'marked' && ranAt.get(event.pupil.player);
        if (!at) continue;
        toGrid.push(performance.now() - at);
        ranAt.delete(event.pupil.player);
      }
    });
    const work = async (pupil: Player, seat: number): Promise<void> => {
      await sleep((seat * RUN_EVERY_MS) / pupils.length);
      for (const { name } of STAGES) {
        for (const source of [inflate('move('), inflate('turnLeft()'), SOLUTIONS[name] ?? 'move()']) {
          const at = performance.now();
          ranAt.set(pupil.id, at);
          const { ok, error } = await pupil.play('try', { source, steps: WHOLE });
          toPupil.push(performance.now() - at);
          if (!ok && error !== 'bad-program') refused++;
          await sleep(RUN_EVERY_MS);
        }
        const { ok, error } = await pupil.play('nextStage');
        if (!ok && error !== 'last-stage') refused++;
      }
    };
    const before = await server.read('cpu');
    await Promise.all(pupils.map(work));
    const after = await server.read('cpu');
    const seconds = (stages.length * RUNS_A_STAGE * RUN_EVERY_MS) / 1000;
    const marks = (await teacher.sync()).view?.pupils?.flatMap((pupil) => pupil.marks) ?? [];
    return {
      runs: toPupil.length,
      refused,
      'rows told': toGrid.length,
      'stages cleared': marks.filter(({ cleared }) => cleared).length,
      'grid p99 ms': percentile(toGrid, 0.99),
      '× own answer': percentile(toGrid, 0.99) / percentile(toPupil, 0.99),
      'grid kB/s': bytes / 1000 / seconds,
      '% of a core': (after.cpuMs - before.cpuMs) / 10 / seconds,
    };
  } finally {
    await server.close();
  }
}

printMachine();
const rows = await Promise.all(
  Object.entries(CLASSES).map(async ([name, inflate]) => [name, await teach(inflate)] as const),
);
printTable(
  `${karel.seats.max} pupils on ${stages.length} stages, each running a program every ${RUN_EVERY_MS} ms`,
  rows,
);
