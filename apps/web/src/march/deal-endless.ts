import type { Ms, Random } from '@oscurilandia/core';
import {
  dealingWithoutGuess,
  type Grade,
  gradeOf,
  readWritten,
  writePlaza,
} from '@oscurilandia/core/games/eggs/solver';
import { PLAZAS, type Plaza } from './plazas.ts';

/** A frame can be drawn after each slice. */
const SLICE_MS: Ms = 10;
/** Larger ones take too long to deal on a phone. */
const CELLS = { least: 40, most: 64 };

/** A new fleet and new clues on the ground of one of the sixty. It needs exactly this grade. */
export async function dealEndless(random: Random, grade: Grade): Promise<Plaza> {
  const models = PLAZAS.filter((plaza) => {
    const cells = plaza.rows.join('').replaceAll('#', '').length;
    const isSuited = grade === 1 ? plaza.grade < 3 : plaza.grade === grade;
    return isSuited && !plaza.isLesson && cells >= CELLS.least && cells <= CELLS.most;
  });
  let restedAt = performance.now();
  for (;;) {
    const model = random.pick(models);
    const steps = dealingWithoutGuess(
      random,
      readWritten(model).tablero.rules,
      grade,
      grade > 1 ? 'few zeros' : 'any zeros',
    );
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      if (performance.now() - restedAt < SLICE_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      restedAt = performance.now();
    }
    if (gradeOf(step.value) === grade) return { grade, place: model.place, ...writePlaza(step.value) };
  }
}
