import { t } from '@lingui/core/macro';
import { PUZZLE_EGGS } from '@oscurilandia/core/games/eggs';
import { lessonOf } from '../../lesson.tsx';
import { readingClues } from '../clues/lesson.ts';

export const PuzzleLesson = lessonOf(() => [
  ...readingClues(),
  {
    text: t`That’s it! You have ${{ eggs: PUZZLE_EGGS }} eggs and all the time you like. A hit gives its egg back.`,
    scene: ['# # # . . .', '# #, # . . .', '# # # . #W #', 'e e e . # #,'],
  },
]);
