import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { type LessonSheet, markOf, progressOf } from '@oscurilandia/core/games/karel';
import type { Cell } from '../../../browser/spreadsheet.ts';
import { wordProgress } from '../wording/progress.ts';
import { wordSlip } from '../wording/slips.ts';
import { wordStage } from '../wording/stages.ts';
import { byName, knownAs, type Named } from './names.ts';

/** A heading, and then a row a pupil. */
function rowsOf({ stages, pupils }: LessonSheet, person: (id: PlayerId) => Named): Cell[][] {
  const titles = stages.map((stage) => wordStage(stage).title);
  const headings = [
    t`Pupil`,
    t`Name in the game`,
    t`Stages cleared`,
    t`Attempts`,
    t`Minutes`,
    t`Last program`,
    t`Written for`,
    t`Last mistake`,
    ...titles.flatMap((stage) => [stage, t`${stage}: attempts`]),
  ];
  const rows = byName(pupils, person).map((pupil) => {
    const { player, marks, source, sourceAt } = pupil;
    const total = (of: 'attempts' | 'timeMs' | 'cleared'): number =>
      marks.reduce((sum, mark) => sum + Number(mark[of]), 0);
    return [
      knownAs(person(player)),
      person(player).name,
      total('cleared'),
      total('attempts'),
      // Whole, since a decimal point would be text to half the world's spreadsheets.
      Math.ceil(total('timeMs') / 60_000),
      source,
      source && titles[sourceAt],
      wordSlip(pupil),
      ...stages.flatMap((_, place) => [wordProgress(progressOf(pupil, place)), markOf(pupil, place).attempts]),
    ];
  });
  return [headings, ...rows];
}

export async function downloadSheet(sheet: LessonSheet, person: (id: PlayerId) => Named): Promise<void> {
  const { downloadSpreadsheet } = await import('../../../browser/spreadsheet.ts');
  downloadSpreadsheet('karel-lesson.csv', rowsOf(sheet, person));
}
