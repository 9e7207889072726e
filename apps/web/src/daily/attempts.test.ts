import { expect, test } from 'vitest';
import { fleetLines, mergedAttempts, withAttempt } from './attempts.ts';

const score = { points: 80, eggsLeft: 0, vehicles: { K: [2, 3], C: [5, 5], T: [0, 2] } };
const daily = (seed, fields = {}) => ({ seed, isDaily: true, eggs: [1, 2], score, ...fields });

test('the first score at a plaza is the one that counts', () => {
  const again = daily('2027-01-05', { score: { ...score, points: 122 } });
  expect(withAttempt([daily('2027-01-05')], again)).toEqual([daily('2027-01-05')]);
});

test('many challenges never push out a date', () => {
  const challenges = Array.from({ length: 520 }, (_, seed) => daily(`word ${seed}`, { isDaily: false }));
  const kept = challenges.reduce(withAttempt, [daily('2027-01-05', { isDaily: false })]);
  expect([kept.length, kept.at(-1).seed, kept[0].seed]).toEqual([501, '2027-01-05', 'word 519']);
});

test('of two tries at a plaza the further stands, and it keeps the streak if either did', () => {
  const half = daily('2027-01-05', { score: undefined, eggs: [1, 2, 3] });
  const late = daily('2027-01-05', { isDaily: false });
  const withoutEggs = daily('2027-01-05', { eggs: undefined });
  for (const other of [half, withoutEggs]) {
    expect(mergedAttempts([other], [late])).toEqual([daily('2027-01-05')]);
    expect(mergedAttempts([late], [other])).toEqual([daily('2027-01-05')]);
  }
});

test('what is pasted shows how many of each kind fell', () => {
  expect(fleetLines(score)).toEqual(['🚌🚌⬜', '🚚🚚🚚🚚🚚', '⬜⬜']);
});
