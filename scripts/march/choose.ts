// Chose the March's plazas, each from many deals. Stars refer to them, so it only prints: the stored sixty never change.
// Usage: tsx scripts/march/choose.ts [ID...]
import { Random } from '@oscurilandia/core';
import { PLACES } from '@oscurilandia/core/games/eggs';
import { type CluedPlaza, dealWithoutGuess, writePlaza } from '@oscurilandia/core/games/eggs/solver';
import { hardened } from './harden.ts';
import { meritOf } from './merit.ts';
import { RECIPES, type Recipe } from './recipes.ts';

/** Small plazas are quick to deal, and have to be just so. */
const CELLS_DEALT = 30_000;
/** For a recipe that none of those suits. */
const MOST_CELLS_DEALT = 600_000;

function choose(recipe: Recipe, id: number): object {
  const { place, ground, grade, hardSteps, isLesson, seed = id } = recipe;
  const [K, C, T] = recipe.fleet;
  const rules = { ...PLACES[place], ground, fleet: { K, C, T } };
  const random = new Random(`march ${seed}`);
  let best: { plaza?: CluedPlaza; merit: number } = { merit: Number.NEGATIVE_INFINITY };
  for (let cells = 0; cells < (best.plaza ? CELLS_DEALT : MOST_CELLS_DEALT); cells += ground.join('').length) {
    const plaza = dealWithoutGuess(random, rules, grade, hardSteps > 2 ? 'few zeros' : 'any zeros');
    const merit = meritOf(plaza, recipe);
    if (merit > best.merit) best = { plaza, merit };
  }
  if (!best.plaza) throw new Error(`No deal suits the recipe of plaza ${id}`);
  return { id, grade, place, ...(isLesson && { isLesson }), ...writePlaza(hardened(best.plaza, recipe, seed)) };
}

const asked = process.argv.slice(2).map(Number);
for (const [index, recipe] of RECIPES.entries()) {
  if (asked.length === 0 || asked.includes(index + 1)) console.log(JSON.stringify(choose(recipe, index + 1)));
}
