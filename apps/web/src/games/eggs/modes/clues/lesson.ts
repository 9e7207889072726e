import { t } from '@lingui/core/macro';
import { lessonOf, type Step } from '../../lesson.tsx';

/** The Caguano hides in the third row, in the last two columns. */
export const readingClues = (): Step[] => [
  {
    text: t`Vehicles hide under the paving. Tap the target to throw an egg.`,
    scene: ['. . . . . .', '. @ . . . .', '. . . . . .', '. . . . . .'],
  },
  {
    text: t`Nothing touches that egg, so the cells around it go dark. Try the bright side.`,
    scene: ['# # # . . .', '# #, # . . .', '# # # . . .', '. . . . . @'],
  },
  {
    text: t`A 2! Two of the cells that touch it hide a vehicle. Throw at one.`,
    scene: ['# # # . . .', '# #, # . . .', '# # # . @ .', '. . . . . #2)'],
    sound: 'hit',
  },
  {
    text: t`A hit, and the number falls to 1. A Caguano is 2 across: finish it!`,
    scene: ['# # # . . .', '# #, # . . .', '# # # . #c @', '. . . . . #1)'],
    sound: 'disabled',
  },
];

export const CluesLesson = lessonOf(() => [
  ...readingClues(),
  {
    text: t`That’s it! Your two newest clues show dark: only you can see them, so be quick.`,
    scene: ['# # # . #!) .', '# #, # . . .', '# # # . #W #', '. . . . # #,'],
  },
]);
