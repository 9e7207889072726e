import { type Cell, cellAtIndex, indexOfCell } from '../../../../grid/cell.ts';
import { unexploredAround, WORTH_OF_LOOKING } from '../../bot.ts';
import { cluesOfMisses } from '../../clues.ts';
import { fleetOf } from '../../fleet.ts';
import { oddsCombined } from '../../odds.ts';
import { type Evidence, readPlaza } from '../../reading.ts';
import { CLASSIC } from '../../rules.ts';
import { Tablero } from '../../tablero.ts';
import type { PlazaRecording } from '../../types.ts';
import { plazaView } from '../../view.ts';
import { PUZZLE_EGGS } from './view.ts';

/** The odds are an estimate, so an egg that is worth this much of the best is as good. */
const AS_GOOD = 0.85;
/** An egg scouts when its clue would count this much of the most new ground that any could. */
const SCOUTING_SHARE = 0.6;
/** From these odds up, a cell is taken to be a sure hit. */
const SURE = 0.95;
/** A likelier cell will still be there after the look, so scouting loses little. */
const SCOUTING_QUALITY = 0.75;

/** An egg, weighed by what could be known before it landed. Whether it hit plays no part. */
export interface Judgement {
  cell: Cell;
  verdict: 'best' | 'scouting' | 'loose';
  /** What it was worth, from 0 to 1 of the best throw. */
  quality: number;
  /** Of a hit. */
  chance: number;
  best: { cell: Cell; chance: number };
}

/**
 * A throw is worth its chance of a hit and, as for the Hard bot, what its clue would tell if it missed.
 * `thrown` counts the eggs before it, with those that left no splat because their cell had one.
 */
export function judgeEgg(evidence: Evidence, cell: Cell, thrown = evidence.splats.length): Judgement {
  const reading = readPlaza(evidence);
  const odds = oddsCombined(evidence, reading);
  const isLastEgg = thrown - evidence.splats.filter(([, , , kind]) => kind).length >= PUZZLE_EGGS - 1;
  // The last egg's clue comes too late, and a second egg on a cell brings none.
  const newGround = unexploredAround(reading).map((count, at) =>
    isLastEgg || reading.status[at] !== 'open' ? 0 : count / CLASSIC.counts.length,
  );
  const worths = odds.map((chance, at) => chance + (1 - chance) * WORTH_OF_LOOKING * (newGround[at] ?? 0));
  const most = Math.max(...worths);
  const [thrownAt, bestAt] = [indexOfCell(reading.grid, cell), worths.indexOf(most)];
  const share = most > 0 ? (worths[thrownAt] ?? 0) / most : 1;
  const looksFar = (newGround[thrownAt] ?? 0) > SCOUTING_SHARE * Math.max(...newGround);
  // A sure hit can wait, so the best of the open questions may be asked first.
  const bestQuestion = Math.max(0, ...worths.filter((_, at) => (odds[at] ?? 0) < SURE));
  const isScouting = looksFar || (!isLastEgg && (worths[thrownAt] ?? 0) > AS_GOOD * bestQuestion);
  return {
    cell,
    verdict: share >= AS_GOOD ? 'best' : isScouting ? 'scouting' : 'loose',
    quality: share >= AS_GOOD ? 1 : Math.max(share, isScouting ? SCOUTING_QUALITY : 0),
    chance: Math.min(1, odds[thrownAt] ?? 0),
    best: { cell: cellAtIndex(reading.grid, bestAt), chance: Math.min(1, odds[bestAt] ?? 0) },
  };
}

export function judgeEggs({ size, vehicles, eggs }: PlazaRecording): Judgement[] {
  const tablero = Tablero.restore({ size, vehicles, eggs: [] });
  return eggs.map(([thrower, row, column, at], thrown) => {
    const cell = { row, column };
    const judgement = judgeEgg(evidenceOf(tablero), cell, thrown);
    if (!tablero.firstEggAt(cell)) tablero.lanzarHuevo(cell, thrower, at);
    return judgement;
  });
}

/** In percent. */
export function accuracyOf(judgements: Judgement[]): number {
  return Math.round((100 * judgements.reduce((sum, { quality }) => sum + quality, 0)) / (judgements.length || 1));
}

/** What the one player of a Puzzle can see. */
export function evidenceOf(tablero: Tablero): Evidence {
  return { ...plazaView(tablero, 'hidden'), fleet: fleetOf(tablero.carros), clues: cluesOfMisses(tablero) };
}
