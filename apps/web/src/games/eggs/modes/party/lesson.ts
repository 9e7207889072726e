import { t } from '@lingui/core/macro';
import { lessonOf } from '../../lesson.tsx';
import { readingClues } from '../clues/lesson.ts';

export const PartyLesson = lessonOf(() => [
  ...readingClues(),
  {
    text: t`Misses in a row earn special eggs. This Omelette lands on five cells: throw it!`,
    scene: ['# # # . . .', '# #, # . @ .', '# # # . #W #', 'o . . . # #,'],
    sound: 'omelette',
  },
  {
    text: t`A Spy sees around it, and a Rotten egg smears a rival. The last round pays double.`,
    scene: ['# # # # #, #', '# #, # #, #, #,', '# # # # #W #', 'o s r . # #,'],
  },
]);
