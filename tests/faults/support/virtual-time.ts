import timers from 'node:timers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Random } from '@oscurilandia/core';
import { vi } from 'vitest';
import { Relay } from '../../support/relay.ts';
import type { Scope } from '../../support/scope.ts';
import { useInstantSockets } from './instant-sockets.ts';

const STEP_MS = 20;
/** More turns of the event loop than a message takes to be read, stored and answered. */
const QUIET_TURNS = 12;

/**
 * Puts the timers and chance of this whole process, clients and server alike, in the test's hands. Sockets and SQLite
 * stay real. Such a test cannot run beside another.
 */
export function useVirtualTime(scope: Scope, seed: string | number): void {
  const random = new Random(seed);
  const { fetch } = globalThis;
  useInstantSockets(scope);
  vi.useFakeTimers({
    now: Date.UTC(2030, 0, 1),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  });
  const standIns = [
    vi.spyOn(Math, 'random').mockImplementation(() => random.fraction()),
    // The server's engine.io takes its timers from the module.
    vi.spyOn(timers, 'setTimeout').mockImplementation(setTimeout),
    vi.spyOn(timers, 'clearTimeout').mockImplementation(clearTimeout),
  ];
  // Compression runs on other threads, in real time.
  vi.stubGlobal('fetch', (url, request) =>
    fetch(url, { ...request, headers: { ...request?.headers, 'accept-encoding': 'identity' } }),
  );
  scope.onTestFinished(() => {
    vi.unstubAllGlobals();
    for (const standIn of standIns) standIn.mockRestore();
    vi.useRealTimers();
  });
}

/** Virtual time moves on only once all that was sent through a relay has been read and answered. */
export async function pass(ms: number): Promise<void> {
  if (!vi.isFakeTimers()) return new Promise((resolve) => setTimeout(resolve, ms));
  let isOver = false;
  setTimeout(() => {
    isOver = true;
  }, ms);
  await quiet();
  while (!isOver) {
    vi.advanceTimersToNextTimer();
    await quiet();
  }
}

async function quiet(): Promise<void> {
  for (let turns = 0, writes = Relay.writes; turns < QUIET_TURNS; writes = Relay.writes) {
    await nextTurn();
    turns = writes === Relay.writes ? turns + 1 : 0;
  }
}

/** Lets time pass for as long as this takes. */
export async function meanwhile<Result>(work: Promise<Result>): Promise<Result> {
  let isDone = false;
  const finish = () => {
    isDone = true;
  };
  work.then(finish, finish);
  await quiet();
  while (!isDone && vi.isFakeTimers()) await pass(STEP_MS);
  return work;
}
