import { expect, test } from 'vitest';
import { fleetLines, seedOfDay, streakOf, withAttempt } from './diary.ts';

const score = { points: 80, eggsLeft: 0, vehicles: { K: [2, 3], C: [5, 5], T: [0, 2] } };
const daily = (seed, fields = {}) => ({ seed, code: 'ABC', isDaily: true, score, ...fields });

test('the day is the player’s own, up to their midnight', () => {
  expect(seedOfDay(new Date(2027, 0, 5, 23, 59))).toBe('2027-01-05');
  expect(seedOfDay(new Date(2027, 0, 6, 0, 0))).toBe('2027-01-06');
});

test('the first score at a plaza is the one that counts', () => {
  const again = daily('2027-01-05', { code: 'NEW', isDaily: false, score: { ...score, points: 122 } });
  expect(withAttempt([daily('2027-01-05')], again)).toEqual([daily('2027-01-05', { code: 'NEW' })]);
});

test('a streak runs across a year’s end, waits for today, and counts only plazas finished from their own day', () => {
  const days = [daily('2027-01-01'), daily('2026-12-31'), daily('2026-12-30', { isDaily: false }), daily('2026-12-29')];
  const on = (day, attempts = days) => streakOf(attempts, new Date(2027, 0, day, 9));
  expect([on(1), on(2), on(3)]).toEqual([2, 2, 0]);
  expect(on(2, [daily('2027-01-02', { score: undefined }), ...days])).toBe(2);
});

test('many challenges never push out a daily plaza', () => {
  const challenges = Array.from({ length: 80 }, (_, seed) => daily(`word ${seed}`, { isDaily: false }));
  const kept = challenges.reduce(withAttempt, [daily('2027-01-05')]);
  expect([kept.length, kept.at(-1).seed, kept[0].seed]).toEqual([51, '2027-01-05', 'word 79']);
});

test('what is pasted shows how many of each kind fell', () => {
  expect(fleetLines(score)).toEqual(['🚌🚌⬜', '🚚🚚🚚🚚🚚', '⬜⬜']);
});
