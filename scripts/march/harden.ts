import { allCells, manhattan, Random } from '@oscurilandia/core';
import { type Clue, hasGround } from '@oscurilandia/core/games/eggs';
import { type CluedPlaza, GRADES, gradeOf, traceOf } from '@oscurilandia/core/games/eggs/solver';
import { meritOf } from './merit.ts';
import type { Recipe } from './recipes.ts';

const TRIES = 700;
/** In steps above grade 1. */
const NEAR_ENOUGH = 2;

/** Chance alone never deals the hardest plazas, so one that falls short has its clues moved about while that helps. */
export function hardened(dealt: CluedPlaza, recipe: Recipe, seed: number): CluedPlaza {
  const hardSteps = traceOf(dealt).filter(({ proof }) => GRADES[proof.reason] > 1).length;
  if (hardSteps >= recipe.hardSteps - NEAR_ENOUGH) return dealt;
  const random = new Random(`harden ${seed}`);
  let best = { plaza: dealt, merit: meritOf(dealt, recipe) };
  for (let tries = 0; tries < TRIES; tries++) {
    const plaza = withClueMoved(best.plaza, random);
    const merit = plaza ? meritOf(plaza, recipe) : Number.NEGATIVE_INFINITY;
    if (plaza && merit >= best.merit) best = { plaza, merit };
  }
  return best.plaza;
}

/** One clue gives way to up to two others near it. Nothing, if that would need a guess. */
function withClueMoved({ tablero, clues }: CluedPlaza, random: Random): CluedPlaza | undefined {
  const gone = random.pick(clues);
  const free = allCells(tablero).filter(
    (cell) =>
      manhattan(cell, { row: gone[0], column: gone[1] }) <= 3 &&
      hasGround(tablero.rules.ground, cell) &&
      !tablero.carroAt(cell) &&
      !clues.some(([row, column]) => row === cell.row && column === cell.column),
  );
  const added = random
    .shuffled(free)
    .slice(0, random.between(0, 2))
    .map((cell): Clue => [cell.row, cell.column, tablero.clueAt(cell)]);
  const moved = [...clues.filter((clue) => clue !== gone), ...added].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return gradeOf({ tablero, clues: moved }) ? { tablero, clues: moved } : undefined;
}
