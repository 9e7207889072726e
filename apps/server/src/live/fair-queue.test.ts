import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Backlog, FairQueue } from './fair-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each backlog first spends its slices. Then all ask at once. */
function orderOfTurns(backlogs) {
  const queue = new FairQueue();
  const order = [];
  for (const [backlog, slices] of Object.values(backlogs)) {
    for (let slice = 0; slice < slices; slice++) queue.grantSlice(backlog, () => {});
  }
  vi.runAllTimers();
  for (const [name, [backlog]] of Object.entries(backlogs)) queue.later(backlog, () => order.push(name));
  vi.runAllTimers();
  return order;
}

test('whoever has spent least goes first, and opening a new room does not clear an address', () => {
  expect(
    orderOfTurns({
      greedy: [new Backlog({ address: 'a' }), 10],
      'its new room': [new Backlog({ address: 'a' }), 0],
      modest: [new Backlog({ address: 'b' }), 2],
    }),
  ).toEqual(['modest', 'its new room', 'greedy']);
});

test('bots wait for the people at their address, and not for a greedy one elsewhere', () => {
  expect(
    orderOfTurns({
      greedy: [new Backlog({ address: 'a' }), 10],
      bots: [new Backlog({ address: 'b' }, true), 1],
      people: [new Backlog({ address: 'b' }), 2],
    }),
  ).toEqual(['people', 'bots', 'greedy']);
});
