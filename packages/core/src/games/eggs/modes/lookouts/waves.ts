import type { BotLevel, Ms } from '../../../../game.ts';
import { cellsOfFleet, type Fleet } from '../../fleet.ts';
import { CLASSIC, type Rules, square } from '../../rules.ts';
import type { Grade } from '../../solver/index.ts';

export type Level = BotLevel;

/** The first is a lesson. Each has a few Trupallas, since no guess can follow one up. */
const WAVES: { side: number; fleet: Fleet }[] = [
  { side: 4, fleet: { K: 0, C: 1, T: 1 } },
  { side: 5, fleet: { K: 0, C: 1, T: 3 } },
  { side: 5, fleet: { K: 1, C: 1, T: 2 } },
  { side: 6, fleet: { K: 1, C: 1, T: 3 } },
  { side: 6, fleet: { K: 1, C: 2, T: 3 } },
  { side: 7, fleet: { K: 1, C: 2, T: 5 } },
];
export const LAST_WAVE = WAVES.length;

/** `secondsPerCell` is what a crew is given for each hidden cell, before anything is allowed for its size. */
const LEVELS: Record<Level, { secondsPerCell: number; gradeTwoFrom: number }> = {
  easy: { secondsPerCell: 3.5, gradeTwoFrom: Number.POSITIVE_INFINITY },
  normal: { secondsPerCell: 1.25, gradeTwoFrom: Number.POSITIVE_INFINITY },
  hard: { secondsPerCell: 0.9, gradeTwoFrom: 5 },
};

/** The clock at the start. What the lesson takes of it is given back. */
export const FIRST_CLOCK_MS: Ms = 90_000;
const LESSON_MISS_MS: Ms = 1000;
/** How many calls go astray in a noisy room. */
const MISHEARD = 0.1;
/** A wave lasts as long as its slowest yard, which is this much slower a cell each time that the crew doubles. */
const SLOWEST_SECONDS = 0.23;

export function rulesOfWave(wave: number): Rules {
  const { side, fleet } = WAVES[wave - 1] as (typeof WAVES)[number];
  return { ...CLASSIC, ground: square(side), fleet };
}

export function gradeOfWave(wave: number, level: Level): Grade {
  return wave >= LEVELS[level].gradeTwoFrom ? 2 : 1;
}

/** Five seconds, and less in a crew of over four, which has more misses to pay for. */
export function costOfMiss(wave: number, crew: number): Ms {
  return wave === 1 ? LESSON_MISS_MS : 1000 * Math.max(1, Math.min(5, Math.round(20 / crew)));
}

/** What the clock gains as this wave is dealt. It grows with the crew, so that a level is as hard for any. */
export function timeFor(wave: number, level: Level, crew: number): Ms {
  const forMisses = (MISHEARD * crew * costOfMiss(wave, crew)) / 1000;
  const perCell = LEVELS[level].secondsPerCell + forMisses + SLOWEST_SECONDS * Math.log2(Math.max(2, crew) / 2);
  return 1000 * Math.round(cellsOfFleet(rulesOfWave(wave).fleet) * perCell);
}
