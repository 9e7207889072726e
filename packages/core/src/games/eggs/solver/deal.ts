import { cellAtIndex } from '../../../grid/cell.ts';
import type { Random } from '../../../random.ts';
import { readPlaza } from '../reading.ts';
import type { Rules } from '../rules.ts';
import { Tablero } from '../tablero.ts';
import type { Clue } from '../types.ts';
import { type Knowledge, narrowed } from './knowledge.ts';
import { answersOf, type CluedPlaza, canFinish, evidenceOf } from './play-through.ts';
import type { Grade } from './proof.ts';

/** Nearly every deal will do, unless the fleet all but fills the ground. */
const MOST_DEALS = 200;

/** A clue of 0 does its own reading, so a plaza is harder when those are the first to be taken away. */
type Zeros = 'any zeros' | 'few zeros';

/** A plaza that reasoning of this grade can finish, with no clue to spare. It may turn out easier than the grade. */
export function dealWithoutGuess(random: Random, rules: Rules, highest: Grade, zeros?: Zeros): CluedPlaza {
  const steps = dealingWithoutGuess(random, rules, highest, zeros);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** The same deal, with a pause after each run of the solver, for a caller that has other things to do. */
export function* dealingWithoutGuess(
  random: Random,
  rules: Rules,
  highest: Grade,
  zeros: Zeros = 'any zeros',
): Generator<void, CluedPlaza> {
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const tablero = Tablero.deal(random, rules);
    const answers = answersOf(tablero);
    const { grid, status, counted } = readPlaza(evidenceOf({ tablero, clues: [] }));
    const isOpen = status.map((one) => one === 'open');
    const blank: Knowledge = { grid, isOpen, clues: [], wounds: new Map(), left: rules.fleet };
    let shown = counted
      .map((among, at) => ({ at, among, hidden: among.filter((cell) => answers.has(cell)).length }))
      .filter(({ at }) => isOpen[at] && !answers.has(at));
    const suffice = (clues: typeof shown): boolean => {
      const places = clues.map(({ at }) => at);
      return canFinish(narrowed({ ...blank, clues }, places), answers, highest);
    };
    if (!suffice(shown)) continue;
    const order = random.shuffled(shown);
    if (zeros === 'few zeros') order.sort((a, b) => Math.sign(a.hidden) - Math.sign(b.hidden));
    for (const clue of order) {
      const fewer = shown.filter((other) => other !== clue);
      if (suffice(fewer)) shown = fewer;
      yield;
    }
    const clues = shown.map(({ at, hidden }): Clue => {
      const { row, column } = cellAtIndex(grid, at);
      return [row, column, hidden];
    });
    return { tablero, clues };
  }
  throw new RangeError(
    `These rules gave no plaza of grade ${highest} in ${MOST_DEALS} deals: the fleet is too crowded`,
  );
}
