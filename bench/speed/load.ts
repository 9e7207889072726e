import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { percentile } from '../figures.ts';
import { BusyRoom, emptyTally, FLIGHT_MS, type RoomShape } from './busy-room.ts';
import { Subject, type SubjectKind } from './subject.ts';

const SPREAD_MS: Ms = 10_000;

export interface Load extends RoomShape {
  rooms: number;
  /** Long enough for the compiler to have optimised the path of a throw, so the fewer the throws, the longer. */
  warmUpMs: Ms;
}

export interface Figures {
  'throws/s': number;
  'refused %': number;
  'CPU µs/throw': number;
  'bytes/throw/client': number;
  'heap KiB/connection': number;
  'p99 ms, thrower': number;
  'p99 ms, hit': number;
  'p99 ms, miss': number;
}

interface Run {
  kind: SubjectKind;
  load: Load;
  stretchMs: Ms;
  stretches?: number;
  settings?: Record<string, string>;
}

/** One fresh server under a load, measured over each stretch after a warm-up. Lateness counts from the flight's end. */
export async function measure({
  kind,
  load,
  stretchMs,
  stretches = 1,
  settings,
}: Run): Promise<[Figures, ...Figures[]]> {
  const subject = await Subject.start(kind, settings);
  const rooms: BusyRoom[] = [];
  try {
    const emptyHeap = (await subject.read('heap')).heapBytes;
    while (rooms.length < load.rooms) rooms.push(await BusyRoom.open(subject, load));
    for (const room of rooms) room.start(load.rooms > 1 ? SPREAD_MS : 1);
    await sleep(load.warmUpMs);
    const figures: [Figures, ...Figures[]] = [await measureStretch(subject, rooms, stretchMs, emptyHeap)];
    while (figures.length < stretches) {
      // The pause that the last heap reading caused is not the server's doing.
      await sleep(2000);
      figures.push(await measureStretch(subject, rooms, stretchMs, emptyHeap));
    }
    return figures;
  } finally {
    await subject.close();
    for (const room of rooms) room.close();
  }
}

async function measureStretch(subject: Subject, rooms: BusyRoom[], ms: Ms, emptyHeap: number): Promise<Figures> {
  const clients = rooms.flatMap((room) => room.clients);
  const bytes = (): number => clients.reduce((sum, client) => sum + client.bytesReceived, 0);
  const tally = emptyTally();
  const cpuBefore = (await subject.read('cpu')).cpuMs;
  const bytesBefore = bytes();
  for (const room of rooms) room.tally = tally;
  await sleep(ms);
  const unmeasured = emptyTally();
  for (const room of rooms) room.tally = unmeasured;
  const received = bytes() - bytesBefore;
  const cpuMs = (await subject.read('cpu')).cpuMs - cpuBefore;
  const heap = (await subject.read('heap')).heapBytes - emptyHeap;
  const flight = subject.kind === 'oscurilandia' ? FLIGHT_MS : 0;
  return {
    'throws/s': (tally.landed * 1000) / ms,
    'refused %': (100 * tally.refused) / (tally.landed + tally.refused),
    'CPU µs/throw': (cpuMs * 1000) / tally.landed,
    'bytes/throw/client': received / tally.landed / (clients.length / rooms.length),
    'heap KiB/connection': heap / 1024 / clients.length,
    'p99 ms, thrower': percentile(tally.toThrower, 0.99) - flight,
    'p99 ms, hit': percentile(tally.newsToOthers, 0.99) - flight,
    'p99 ms, miss': percentile(tally.missToOthers, 0.99) - flight,
  };
}
