import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FairQueue, Lane } from './fair-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each lane first spends its slices. Then all ask at once. */
function orderOfTurns(lanes) {
  const queue = new FairQueue();
  const order = [];
  for (const [lane, slices] of Object.values(lanes)) {
    for (let slice = 0; slice < slices; slice++) queue.grantSlice(lane, () => {});
  }
  vi.runAllTimers();
  for (const [name, [lane]] of Object.entries(lanes)) queue.later(lane, () => order.push(name));
  vi.runAllTimers();
  return order;
}

test('whoever has spent least goes first, and opening a new room does not clear an address', () => {
  expect(
    orderOfTurns({
      greedy: [new Lane({ address: 'a' }), 10],
      'its new room': [new Lane({ address: 'a' }), 0],
      modest: [new Lane({ address: 'b' }), 2],
    }),
  ).toEqual(['modest', 'its new room', 'greedy']);
});

test('bots wait for the people at their address, and not for a greedy one elsewhere', () => {
  expect(
    orderOfTurns({
      greedy: [new Lane({ address: 'a' }), 10],
      bots: [new Lane({ address: 'b' }, true), 1],
      people: [new Lane({ address: 'b' }), 2],
    }),
  ).toEqual(['people', 'bots', 'greedy']);
});
