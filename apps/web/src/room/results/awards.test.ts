import { expect, test } from 'vitest';
import { spreadAwards } from './awards.ts';

function holdersOf(offers: Record<string, string>) {
  const awards = spreadAwards(
    Object.entries(offers).map(([title, players]) => ({
      title,
      emblem: 'egg',
      contenders: [...players].map((player) => ({ player, line: '' })),
    })),
  );
  return Object.fromEntries(awards.map(({ title, holders }) => [title, holders.map(({ player }) => player).join('')]));
}

test('someone who is best at everything gets one award, and the rest go round', () => {
  expect(holdersOf({ thief: 'ABC', eye: 'ACB', luck: 'ABC' })).toEqual({ thief: 'A', eye: 'C', luck: 'B' });
});

test('a runner-up does not take an award at the cost of the one they are best at', () => {
  expect(holdersOf({ thief: 'AB', eye: 'AC', luck: 'CB' })).toEqual({ thief: 'AB', luck: 'C' });
});

test('with more players than awards, each shares the one they deserve most', () => {
  expect(holdersOf({ thief: 'ACED', eye: 'BDFC' })).toEqual({ thief: 'ACE', eye: 'BDF' });
});

test('an award that nobody earned is not given', () => {
  expect(holdersOf({ thief: '', eye: 'A' })).toEqual({ eye: 'A' });
});
