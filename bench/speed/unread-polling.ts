import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { largeRoom } from '../../tests/support/greedy-loads.ts';
import { pollingSpectator } from '../../tests/support/unread-poll.ts';
import { Subject } from './subject.ts';

const STRETCHES = 10;
const STRETCH_MS: Ms = 30_000;
const SPECTATORS = 200;
const STATES_AT_ONCE = 12;

/**
 * The server's resident memory every 30 s, while spectators ask for large states. Half never poll, and half poll and never
 * read the answer. Whoever is dropped comes back.
 */
export async function measureUnreadPolling(): Promise<number[]> {
  const subject = await Subject.start('oscurilandia', { RATE_LIMIT: 'on' }, ['--max-old-space-size=512']);
  const resident: number[] = [];
  try {
    const { room } = await largeRoom(subject);
    const spectate = async (polls: boolean): Promise<void> => {
      const spectator = await pollingSpectator(subject, room);
      while (resident.length < STRETCHES && (await spectator.askForStates(STATES_AT_ONCE))) {
        await sleep(10_000);
        const line = polls ? await spectator.pollAndNeverRead() : undefined;
        subject.scope.onTestFinished(() => void line?.destroy());
      }
    };
    const keepSpectating = async (index: number): Promise<void> => {
      await sleep(50 * index);
      while (resident.length < STRETCHES) await spectate(index % 2 === 0).catch(() => sleep(1000));
    };
    for (let index = 0; index < SPECTATORS; index++) void keepSpectating(index);
    while (resident.length < STRETCHES) {
      await sleep(STRETCH_MS);
      resident.push((await subject.read('heap')).residentBytes);
    }
    return resident;
  } finally {
    await subject.close();
  }
}
