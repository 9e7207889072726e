import { t } from '@lingui/core/macro';
import { type ModeName, PUZZLE_EGGS } from '@oscurilandia/core/games/eggs';
import type { SoundName } from '../../../sound/sounds.ts';
import type { Scene } from '../art/scene.ts';

interface Step {
  text: string;
  /** Its target leads to the next step. The last has none. */
  scene: Scene;
  /** Of the throw at the target, if it is no miss. */
  sound?: SoundName;
}

/** The Caguano hides in the third row, in the last two columns. */
const readingClues = (): Step[] => [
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

export const LESSONS: Partial<Record<ModeName, () => Step[]>> = {
  clues: () => [
    ...readingClues(),
    {
      text: t`That’s it! Your two newest clues show dark: only you can see them, so be quick.`,
      scene: ['# # # . #!) .', '# #, # . . .', '# # # . #W #', '. . . . # #,'],
    },
  ],
  puzzle: () => [
    ...readingClues(),
    {
      text: t`That’s it! You have ${{ eggs: PUZZLE_EGGS }} eggs and all the time you like. A hit gives its egg back.`,
      scene: ['# # # . . .', '# #, # . . .', '# # # . #W #', 'e e e . # #,'],
    },
  ],
  party: () => [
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
  ],
  hide: () => [
    {
      text: t`First you hide your own vehicles. Tap the target to park your Caguano.`,
      scene: ['K . . . . .', '. . . . . .', '. . . . . .', '. @ . . . .'],
      sound: 'horn',
    },
    {
      text: t`Then everyone picks cells in secret. Pick this one.`,
      scene: ['K . . . . @', '. . . . . .', '. . . . . .', '. C . . . .'],
    },
    {
      text: t`All eggs land together. That 2 means two cells beside it hide a vehicle. Pick one!`,
      scene: ['K . . . . #2)', '. . . . @ .', '. . . . . .', '. C . . . .'],
      sound: 'hit',
    },
    {
      text: t`A rival’s! Everyone who picked that cell scores. Your own clean cells score at the end.`,
      scene: ['K . . . . #1)', '. . . . #c .', '. . . . . .', '. C . . . .'],
    },
  ],
};
