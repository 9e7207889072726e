import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { call, currentCall, withdrawCall } from './calls.ts';

const shown = () => currentCall.value?.text;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.runAllTimers().useRealTimers());

test('a line is left up to be read, then gives way to the next, and the last one goes', () => {
  call('first');
  call('second');
  vi.advanceTimersByTime(1500);
  expect(shown()).toBe('first');
  vi.advanceTimersByTime(200);
  expect(shown()).toBe('second');
  vi.advanceTimersByTime(3000);
  expect(shown()).toBeUndefined();
});

test('a more pressing line cuts in', () => {
  call('streak', 'aside');
  call('ten seconds', 'urgent');
  expect(shown()).toBe('ten seconds');
});

test('of a flurry, only the most pressing is called afterwards', () => {
  call('ten seconds', 'urgent');
  call('old streak', 'aside');
  call('new leader');
  call('new streak', 'aside');
  vi.advanceTimersByTime(1600);
  expect(shown()).toBe('new leader');
  vi.advanceTimersByTime(2800);
  expect(shown()).toBeUndefined();
});

test('a line that is taken back goes, whether it is up or waiting', () => {
  call('ten seconds', 'urgent');
  call('ten seconds', 'urgent');
  withdrawCall('ten seconds');
  expect(shown()).toBeUndefined();
  vi.advanceTimersByTime(1600);
  expect(shown()).toBeUndefined();
});
