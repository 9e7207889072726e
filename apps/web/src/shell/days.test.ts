import { afterEach, expect, test, vi } from 'vitest';
import { dayAfter, dayAt, isDay, isWithinADay, streakOf } from './days.ts';

afterEach(() => vi.unstubAllEnvs());

function dayIn(zone, moment) {
  vi.stubEnv('TZ', zone);
  return dayAt(new Date(moment));
}

test.each([
  ['midnight', 'America/Santiago', '2027-01-06T03:00Z', '2027-01-05', '2027-01-06'],
  ['a year’s end', 'Asia/Kathmandu', '2026-12-31T18:15Z', '2026-12-31', '2027-01-01'],
  ['a leap day', 'UTC', '2028-02-29T00:00Z', '2028-02-28', '2028-02-29'],
  ['a midnight that daylight saving skips', 'America/Santiago', '2027-09-05T04:00Z', '2027-09-04', '2027-09-05'],
  ['the end of a day of 25 hours', 'America/Santiago', '2027-04-04T04:00Z', '2027-04-03', '2027-04-04'],
  ['the end of a day of 23 hours', 'Europe/Madrid', '2027-03-28T22:00Z', '2027-03-28', '2027-03-29'],
])('the day turns at %s', (_, zone, moment, before, after) => {
  expect([dayIn(zone, Date.parse(moment) - 1), dayIn(zone, moment)]).toEqual([before, after]);
  expect(dayAfter(before, 1)).toBe(after);
});

test.each(['America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati'])(
  'a year of playing at 23:30 in %s is one streak',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const days = Array.from({ length: 365 }, (_, day) => dayAt(new Date(2027, 0, day + 1, 23, 30)));
    expect(streakOf(new Set(days), '2027-12-31')).toBe(365);
  },
);

test('a streak waits for today, and ends once a whole day is missed', () => {
  const played = new Set(['2027-01-01', '2026-12-31', '2026-12-29']);
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOf(played, today))).toEqual([2, 2, 0]);
});

test('flying west over the date line skips a date, whose plaza still mends the streak', () => {
  const left = dayIn('Pacific/Honolulu', '2027-03-05T09:00Z');
  const landed = dayIn('Pacific/Auckland', '2027-03-05T18:00Z');
  expect([left, landed]).toEqual(['2027-03-04', '2027-03-06']);
  expect([isWithinADay('2027-03-05', landed), isWithinADay(left, landed)]).toEqual([true, false]);
  expect(streakOf(new Set([left, '2027-03-05', landed]), landed)).toBe(3);
});

test('flying east over it goes back a date, and takes nothing off the streak', () => {
  const left = dayIn('Pacific/Auckland', '2027-03-04T12:00Z');
  const landed = dayIn('Pacific/Honolulu', '2027-03-04T21:00Z');
  expect([left, landed]).toEqual(['2027-03-05', '2027-03-04']);
  expect(streakOf(new Set(['2027-03-03', landed, left]), landed)).toBe(3);
});

test('only a date of the calendar is a day', () => {
  const seeds = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-5', '2027-01-05 ', 'hola'];
  expect(seeds.filter(isDay)).toEqual(['2028-02-29']);
});
