import { Random } from '@oscurilandia/core';

/** Starting a program can cost more than ten matches do, so one process plays about this many. */
const LONGEST_SERIES = 20;
const MATCHES_FOR_EACH_BOT = 200;

/**
 * Matches between the same bots, who move on one seat after each. Programs start afresh for each series, and series
 * do not depend on the number of cores, so even a program with a memory gives the same result on any machine.
 */
export interface Series {
  /** Places in the list of bots. */
  bots: number[];
  /** From 1. */
  firstMatch: number;
  matches: number;
}

/** About 200 for each bot, and a number that is fair to every seat and pair. */
export function usualMatches(bots: number, seats: number): number {
  const fairShare = seats === 2 ? bots * (bots - 1) : bots * seats;
  return Math.ceil((MATCHES_FOR_EACH_BOT * bots) / seats / fairShare) * fairShare;
}

export function schedule(bots: number, seats: number, matches: number, seed: string): Series[] {
  const random = new Random(`${seed} schedule`);
  const rotations = Math.ceil(matches / seats);
  const lineups: number[][] = [];
  // Several series even of a short run, so that each core has one.
  while (lineups.length < Math.max(8, matches / LONGEST_SERIES)) {
    lineups.push(...(seats === 2 ? everyPair(bots) : evenGroups(bots, seats, random)));
  }
  let firstMatch = 1;
  return lineups.slice(0, rotations).map((lineup, index) => {
    const share = Math.floor(rotations / lineups.length) + (index < rotations % lineups.length ? 1 : 0);
    const series = { bots: lineup, firstMatch, matches: Math.min(share * seats, matches + 1 - firstMatch) };
    firstMatch += series.matches;
    return series;
  });
}

/** Who sits where in a series' match, counted from 0. */
export function seatingOf({ bots }: Series, index: number): number[] {
  const turn = index % bots.length;
  return [...bots.slice(turn), ...bots.slice(0, turn)];
}

/** The circle method: everyone plays once before anyone plays twice. An odd number leaves one out of each round. */
function everyPair(bots: number): number[][] {
  const circle = bots % 2 === 0 ? bots - 1 : bots;
  const pairs: number[][] = [];
  for (let round = 0; round < circle; round++) {
    if (circle < bots) pairs.push([round, circle]);
    for (let step = 1; step < circle / 2; step++)
      pairs.push([(round + step) % circle, (round + circle - step) % circle]);
  }
  return pairs;
}

/** Each group is drawn from those who have played least. */
function evenGroups(bots: number, seats: number, random: Random): number[][] {
  const everyone = Array.from({ length: bots }, (_, bot) => ({ bot, groups: 0 }));
  return everyone.map(() => {
    const rested = random.shuffled(everyone).sort((a, b) => a.groups - b.groups);
    const group = rested.slice(0, seats);
    for (const member of group) member.groups++;
    return random.shuffled(group).map(({ bot }) => bot);
  });
}
