import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { Relay } from '../../tests/support/relay.ts';
import { percentile } from '../figures.ts';
import { BusyRoom } from './busy-room.ts';
import { Subject } from './subject.ts';

const ROOMS_EACH = 10;
const PLAY_MS: Ms = 15_000;

/** The median from tap to result, for players next to the server and for players behind a slow proxy. */
export async function measureLag(roundTripMs: Ms): Promise<{ near: Ms; far: Ms }> {
  const subject = await Subject.start('oscurilandia');
  const proxy = await Relay.start(subject.scope, subject);
  proxy.fail({ does: 'delay', ms: roundTripMs / 2 });
  const open = (port: number): Promise<BusyRoom[]> =>
    Promise.all(
      Array.from({ length: ROOMS_EACH }, () =>
        BusyRoom.open(subject, { players: 2, spectators: 0, size: 15, mode: 'classic' }, port),
      ),
    );
  const near = await open(subject.port);
  const far = await open(proxy.port);
  for (const room of [...near, ...far]) room.start(1);
  await sleep(PLAY_MS);
  for (const room of [...near, ...far]) room.close();
  await subject.close();
  const median = (rooms: BusyRoom[]): Ms =>
    percentile(
      rooms.flatMap(({ tally }) => tally.toThrower),
      0.5,
    );
  return { near: median(near), far: median(far) };
}
