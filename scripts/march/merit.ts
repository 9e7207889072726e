import { allCells, type Cell, surroundings } from '@oscurilandia/core';
import { type CluedPlaza, GRADES, gradeOf, hiddenCells, traceOf } from '@oscurilandia/core/games/eggs/solver';
import { isUntaught, type Recipe } from './recipes.ts';

/** Someone who asks for a hint cannot follow one that reads more clues. */
const MOST_CLUES_READ = 3;

/** On a plaza this small, a corner where nothing happens is half the board. */
const SMALL_CELLS = 42;

/** Of the cells, those that are on or beside a vehicle. */
function shareInPlay({ tablero }: CluedPlaza): number {
  const cells = allCells(tablero);
  const isInPlay = (cell: Cell): boolean =>
    [cell, ...surroundings(tablero, cell)].some((near) => tablero.carroAt(near));
  return cells.filter(isInPlay).length / cells.length;
}

/** How well a plaza suits its recipe. */
export function meritOf(plaza: CluedPlaza, recipe: Recipe): number {
  const { grade, hardSteps, about, isLesson } = recipe;
  const steps = traceOf(plaza);
  const [first] = steps;
  if (!first || (isLesson && first.proof.reason !== about)) return Number.NEGATIVE_INFINITY;
  const proofs = steps.map(({ proof }) => proof);
  const hard = proofs.filter(({ reason }) => GRADES[reason] > 1);
  const onTheme = proofs.filter(({ reason }) => reason === about).length;
  const isFollowable = proofs.every(
    ({ clues, reason }) => clues.length <= MOST_CLUES_READ && !isUntaught(reason, recipe),
  );
  if (!isFollowable || onTheme === 0 || gradeOf(plaza) !== grade) return Number.NEGATIVE_INFINITY;

  // Cells go dark by themselves. Where most that stay bright hold a vehicle, tapping blindly does as well as thinking.
  const risks = steps.map(({ known }) => 1 - hiddenCells(known) / known.isOpen.filter(Boolean).length);
  const risk = risks.reduce((sum, one) => sum + one, 0) / risks.length;
  const blank = plaza.clues.filter(([, , count]) => count === 0).length / plaza.clues.length;
  const hasFoothold = GRADES[first.proof.reason] === 1;
  const endsWell = proofs.slice(-Math.ceil(proofs.length / 3)).some(({ reason }) => GRADES[reason] > 1);
  const isSmall = plaza.tablero.rows * plaza.tablero.columns <= SMALL_CELLS;
  const lessonSize = first.proof.clues.flatMap(({ among }) => among).length + first.proof.clues.length;
  return (
    -2 * Math.abs(hard.length - hardSteps) +
    1.5 * Math.min(onTheme, Math.max(3, hardSteps / 3)) +
    10 * risk -
    4 * blank +
    0.5 * new Set(hard.map(({ reason }) => reason)).size +
    (isSmall ? 14 * shareInPlay(plaza) + 0.3 * Math.min(steps.length, 10) * Number(!isLesson) : 0) +
    (isLesson
      ? -0.4 * Math.abs(lessonSize - (about === 'cramped' ? 0 : 5))
      : 2 * Number(hasFoothold) + Number(endsWell))
  );
}
