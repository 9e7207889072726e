import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import type { LineOptions, Player } from '../../tests/support/player.ts';
import { percentile } from '../figures.ts';
import { Subject } from './subject.ts';

const PLAYERS = 8;
const THROW_EVERY_MS: Ms = 40;
const COUNTDOWN_MS: Ms = 3000;
const ALONE_MS: Ms = 4000;
/** The greedy visitor names none, and so has the loopback's. */
const ANOTHER_ADDRESS = { extraHeaders: { 'x-forwarded-for': '192.0.2.1' } };

export interface GreedyFigures {
  'p99 ms, alone': Ms;
  'p99 ms, beside it': Ms;
  'p99 ms, at its address': Ms;
  '% refused at its address': number;
  'throws timed': number;
  'most heap MB': number;
  'greedy % rate-limited': number;
}

/**
 * Times a normal room's throws, alone and then beside a load, and those of one that shares the load's address and so its
 * share of the time. Rejects if a throw from another address is not accepted.
 */
export async function measureGreedy(title: string): Promise<GreedyFigures> {
  const settings = { RATE_LIMIT: 'on', TRUST_PROXY: '1' };
  const subject = await Subject.start('oscurilandia', settings, ['--max-old-space-size=512']);
  try {
    const [normal, neighbour] = [await startMatch(subject, ANOTHER_ADDRESS), await startMatch(subject)];
    await sleep(COUNTDOWN_MS);
    const alone = await timeThrows(normal, sleep(ALONE_MS));

    const visitor = fork(new URL('greedy-visitor.ts', import.meta.url), [`${subject.port}`, title]);
    subject.scope.onTestFinished(() => void visitor.kill());
    await once(visitor, 'message');
    const finished = new Promise<string[]>((resolve) => visitor.on('message', resolve).on('exit', () => resolve([])));
    const over = Promise.all([finished, sleep(ALONE_MS)]);
    const [beside, atItsAddress, heap] = await Promise.all([
      timeThrows(normal, over),
      timeThrows(neighbour, over),
      mostHeap(subject, over),
    ]);
    if ([...alone, ...beside].some(Number.isNaN)) throw new Error("A normal room's throw was refused or lost");
    const accepted = atItsAddress.filter((time) => !Number.isNaN(time));
    const outcomes = await finished;
    if (outcomes.length === 0) throw new Error(`The load "${title}" failed`);
    return {
      'p99 ms, alone': percentile(alone, 0.99),
      'p99 ms, beside it': percentile(beside, 0.99),
      'p99 ms, at its address': percentile(accepted, 0.99),
      '% refused at its address': 100 * (1 - accepted.length / atItsAddress.length),
      'throws timed': beside.length,
      'most heap MB': heap / 1e6,
      'greedy % rate-limited': (100 * outcomes.filter((code) => code === 'rate-limited').length) / outcomes.length,
    };
  } finally {
    await subject.close();
  }
}

async function startMatch(subject: Subject, line?: LineOptions): Promise<Player[]> {
  const room = await subject.createRoom({ reloadMs: 0, flightMs: 0, roundSeconds: 0 });
  const players: Player[] = [];
  while (players.length < PLAYERS) players.push(await subject.join({ room }, line));
  await players[0]?.send('start');
  return players;
}

/**
 * On a steady beat, without waiting for answers, so that a stall counts once for each throw that it holds up.
 * A throw that is refused or lost gives NaN.
 */
async function timeThrows(players: Player[], until: Promise<unknown>): Promise<Ms[]> {
  const timeThrow = async (player: Player | undefined): Promise<Ms> => {
    const sentAt = performance.now();
    const answer = await player?.throwAt(0, 0).catch(() => undefined);
    return answer?.ok ? performance.now() - sentAt : Number.NaN;
  };
  const throws: Promise<Ms>[] = [];
  const timer = setInterval(() => throws.push(timeThrow(players[throws.length % PLAYERS])), THROW_EVERY_MS);
  await until;
  clearInterval(timer);
  return Promise.all(throws);
}

/** Garbage included, since collecting it would hold up the throws. */
async function mostHeap(subject: Subject, until: Promise<unknown>): Promise<number> {
  let most = 0;
  const over = until.then(() => true);
  do most = Math.max(most, (await subject.read('cpu')).heapBytes);
  while (!(await Promise.race([over, sleep(1000)])));
  return most;
}
