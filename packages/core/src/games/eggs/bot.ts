import type { BotLevel, Moment, Ms, PlayerId } from '../../game.ts';
import { type Cell, cellAtIndex } from '../../grid/cell.ts';
import type { Random } from '../../random.ts';
import { type Odds, oddsCombined, oddsFromWounds, oddsOneByOne } from './odds.ts';
import { type Evidence, isWorthAnEgg, type Reading, readPlaza } from './reading.ts';
import { CLASSIC } from './rules.ts';
import type { ModeTypes, Throw } from './types.ts';

export interface Temperament {
  /** How long it takes to aim, once it has an egg in hand. */
  aimMs: [least: Ms, most: Ms];
  /** How often it notices a vehicle that is hit but still standing. */
  followsUp: number;
  /** How often it reads the clues. */
  heedsClues: number;
  /** Whether it weighs all the evidence together, or takes one piece at a time. */
  combines: boolean;
  /** How much likelier than others it takes each cell to be, before any clue. */
  suspicion?: number[] | undefined;
}

export const TEMPERAMENTS: Record<BotLevel, Temperament> = {
  easy: { aimMs: [900, 2200], followsUp: 0.35, heedsClues: 0.35, combines: false },
  normal: { aimMs: [550, 1300], followsUp: 0.85, heedsClues: 1, combines: false },
  hard: { aimMs: [350, 750], followsUp: 1, heedsClues: 1, combines: true },
};
/** A person needs this much longer when there are numbers to read. */
const READING_MS: Ms = 300;
/** What a clue that counts only unexplored cells is worth, beside the chance of a hit. */
export const WORTH_OF_LOOKING = 0.24;

/** How much a player of this temperament wants to throw at each cell. It is 0 for those it would never choose. */
export function appealOfCells(view: Evidence, reading: Reading, temperament: Temperament, random: Random): Odds {
  const { followsUp, heedsClues, combines, suspicion } = temperament;
  if (combines) {
    const odds = oddsCombined(view, reading, suspicion);
    const unexplored = unexploredAround(reading, suspicion);
    const worthOfLooking = view.clues ? WORTH_OF_LOOKING / (view.counts ?? CLASSIC.counts).length : 0;
    return odds.map((chance, cell) =>
      isWorthAnEgg(reading.status[cell]) ? 0.001 + chance + (1 - chance) * worthOfLooking * (unexplored[cell] ?? 0) : 0,
    );
  }
  const noticed = random.fraction() < followsUp ? reading : { ...reading, wounds: [] };
  const isHeeding = view.clues !== undefined && random.fraction() < heedsClues;
  const odds = isHeeding ? oddsOneByOne(noticed) : oddsFromWounds(noticed);
  if (odds.some((chance) => chance > 0)) return odds;
  // With nothing to go on, someone who heeds clues throws where a miss will tell the most.
  const unexplored = isHeeding ? unexploredAround(reading) : [];
  return reading.status.map((known, cell) => (isWorthAnEgg(known) ? 1 + (unexplored[cell] ?? 0) : 0));
}

/** One of the most appealing cells, if any has appeal. */
export function bestCell(appeal: Odds, { grid }: Reading, random: Random): Cell | undefined {
  const best = appeal.reduce((most, value) => Math.max(most, value), 0);
  const cells: number[] = [];
  appeal.forEach((value, cell) => {
    if (value >= best * 0.999) cells.push(cell);
  });
  return best > 0 ? cellAtIndex(grid, random.pick(cells)) : undefined;
}

export function planThrow(
  _seat: PlayerId,
  view: ModeTypes['view'] & Evidence,
  level: BotLevel,
  { now, random }: Moment,
): { command: Throw; afterMs: Ms } | undefined {
  if (view.endedAt !== null) return undefined;
  const reading = readPlaza(view);
  const target = bestCell(appealOfCells(view, reading, TEMPERAMENTS[level], random), reading, random);
  const aimMs = random.between(...TEMPERAMENTS[level].aimMs) + (view.clues ? READING_MS : 0);
  return target && { command: { type: 'throw', ...target }, afterMs: Math.max(0, view.opensAt - now) + aimMs };
}

/** A bot looks at the plaza only once it has an egg in hand, so that it never aims by a stale one. */
export function restUntil(nextLandingAt: Ms, { options, opensAt }: ModeTypes['view'], now: Ms): Ms {
  return now < opensAt ? opensAt - now : Math.max(0, nextLandingAt - options.flightMs - now);
}

/** For each cell, how many of the open cells around it no clue speaks of yet. */
export function unexploredAround({ counted, status, clues }: Reading, suspicion?: number[]): number[] {
  const unexplored = status.map((known, cell) => (known === 'open' ? (suspicion?.[cell] ?? 1) : 0));
  for (const { among } of clues) for (const cell of among) unexplored[cell] = 0;
  return counted.map((around) => around.reduce((count, cell) => count + (unexplored[cell] ?? 0), 0));
}
