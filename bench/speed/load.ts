import { randomInt } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { percentile } from '../figures.ts';
import { BusyRoom, emptyTally, FLIGHT_MS, type RoomShape } from './busy-room.ts';
import { ROOMS, WARM_UP_MS } from './lengths.ts';
import { Subject, type SubjectKind } from './subject.ts';

/** For every player's egg to have landed, and for a heap that shrank during a pause to have grown again. */
const SETTLE_MS: Ms = 4000;
const CATCH_UP_MS: Ms = 10_000;
const PEER_WARM_UP_MS: Ms = 5000;

export interface Load extends RoomShape {
  rooms: number;
  warmUpMs: Ms;
}

export const MANY_ROOMS: Load = {
  rooms: ROOMS,
  players: 8,
  spectators: 0,
  size: 15,
  mode: 'clues',
  warmUpMs: WARM_UP_MS,
};

/** Lateness counts from the flight's end. */
export interface RunFigures {
  'throws/s': number;
  'refused %': number;
  'CPU µs/throw': number;
  'bytes/throw/client': number;
  'p99 ms, thrower': number;
  'p99 ms, hit': number;
  'median ms, spectator': number;
  'p99 ms, spectator': number;
  /** Near 100, it is the generator that is being measured. */
  'generator busy %': number;
}

export interface Figures extends RunFigures {
  'heap KiB/connection': number;
}

/** A server and its rooms, which are paused between runs so that one warm-up serves them all. */
export class LoadedServer {
  readonly subject: Subject;
  readonly #rooms: BusyRoom[] = [];
  readonly #emptyHeap: number;

  private constructor(subject: Subject, emptyHeap: number) {
    this.subject = subject;
    this.#emptyHeap = emptyHeap;
  }

  static async open(kind: SubjectKind, load: Load, settings?: Record<string, string>): Promise<LoadedServer> {
    const subject = await Subject.start(kind, settings);
    const server = new LoadedServer(subject, (await subject.read('heap')).heapBytes);
    while (server.#rooms.length < load.rooms) server.#rooms.push(await BusyRoom.open(subject, load));
    return server;
  }

  /** Leaves each room at a different point of its round. Half of them play at any time, so a full server can do it too. */
  async warmUp(ms: Ms): Promise<void> {
    const length = this.subject.hasRules ? ms : Math.min(ms, PEER_WARM_UP_MS);
    for (const [index, room] of this.#rooms.entries()) {
      const isEarly = index % 2 === 0;
      if (isEarly) room.start(1000);
      if (this.#rooms.length > 1) setTimeout(() => (isEarly ? room.pause() : room.start(1)), randomInt(length));
    }
    await sleep(length);
    await this.pause();
  }

  /** Sets so many rooms going, and measures them. They play on afterwards. */
  async run(ms: Ms, roomCount = this.#rooms.length): Promise<RunFigures> {
    const rooms = this.#rooms.slice(0, roomCount);
    for (const room of rooms) room.resume();
    await sleep(SETTLE_MS);
    const clients = rooms.flatMap((room) => room.clients);
    const bytes = (): number => clients.reduce((sum, client) => sum + client.bytesReceived, 0);
    const tally = emptyTally();
    const cpuBefore = (await this.subject.read('cpu')).cpuMs;
    const [bytesBefore, loopBefore] = [bytes(), performance.eventLoopUtilization()];
    for (const room of rooms) room.tally = tally;
    await sleep(ms);
    const unmeasured = emptyTally();
    for (const room of rooms) room.tally = unmeasured;
    const [received, loop] = [bytes() - bytesBefore, performance.eventLoopUtilization(loopBefore)];
    const cpuMs = (await this.subject.read('cpu')).cpuMs - cpuBefore;
    if (tally.landed === 0) throw new Error(`No throw landed on ${this.subject.kind}, so there is nothing to measure`);
    const late = (times: Ms[], fraction: number): Ms =>
      percentile(times, fraction) - (this.subject.hasRules ? FLIGHT_MS : 0);
    return {
      'throws/s': (tally.landed * 1000) / (loop.idle + loop.active),
      'refused %': (100 * tally.refused) / (tally.landed + tally.refused),
      'CPU µs/throw': (cpuMs * 1000) / tally.landed,
      'bytes/throw/client': received / tally.landed / (clients.length / rooms.length),
      'p99 ms, thrower': late(tally.toThrower, 0.99),
      'p99 ms, hit': late(tally.newsToOthers, 0.99),
      'median ms, spectator': late(tally.toSpectator, 0.5),
      'p99 ms, spectator': late(tally.toSpectator, 0.99),
      'generator busy %': 100 * loop.utilization,
    };
  }

  /** Waits until an overloaded server has caught up, but not for ever for a client that it has dropped. */
  async pause(): Promise<void> {
    const paused = Promise.all(this.#rooms.map((room) => room.pause()));
    await Promise.race([paused, sleep(CATCH_UP_MS, undefined, { ref: false })]);
  }

  async heapKiBPerConnection(): Promise<number> {
    const heap = (await this.subject.read('heap')).heapBytes - this.#emptyHeap;
    return heap / 1024 / this.#rooms.flatMap((room) => room.clients).length;
  }

  async close(): Promise<void> {
    for (const room of this.#rooms) room.rest();
    await this.subject.close();
    for (const room of this.#rooms) room.close();
  }
}

interface Run {
  kind: SubjectKind;
  load: Load;
  stretchMs: Ms;
  stretches?: number;
  settings?: Record<string, string>;
}

/** One fresh server under a load, measured over each stretch after a warm-up. */
export async function measure({
  kind,
  load,
  stretchMs,
  stretches = 1,
  settings,
}: Run): Promise<[Figures, ...Figures[]]> {
  const server = await LoadedServer.open(kind, load, settings);
  const stretch = async (): Promise<Figures> => ({
    ...(await server.run(stretchMs)),
    'heap KiB/connection': await server.heapKiBPerConnection(),
  });
  try {
    await server.warmUp(load.warmUpMs);
    const figures: [Figures, ...Figures[]] = [await stretch()];
    while (figures.length < stretches) figures.push(await stretch());
    return figures;
  } finally {
    await server.close();
  }
}
