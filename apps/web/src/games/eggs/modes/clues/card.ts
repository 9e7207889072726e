import { t } from '@lingui/core/macro';
import { afterNews, type CluesTypes } from '@oscurilandia/core/games/eggs';
import { lazy } from '../../../../ui/lazy.tsx';
import type { ModeCard } from '../../mode-card.ts';

export const clues: ModeCard<CluesTypes> = {
  texts: () => ({
    name: t`Clues`,
    sentence: t`A miss tells you how many vehicle cells touch it.`,
    rules: [
      [t`Read`, t`A number counts the vehicle cells still hidden around it. Tap one to see how far it reaches.`],
      [t`Be first`, t`Your two newest clues are secret. Use them before everyone sees them.`],
      [t`Find`, t`A vehicle’s bonus goes to whoever hit it first. Finishing another’s pays half.`],
    ],
  }),
  scenes: [
    ['. . . #', '. #2) . #,', 'C . . #'],
    ['. . #* .', '. #!) . .', '. @ . #*'],
    ['#X . . .', '# #1 . .', '# . #c .'],
  ],
  length: { rounds: 3, minutes: 3 },
  hasHeats: true,
  settings: ['place', 'size', 'rounds', 'roundSeconds', 'reloadMs'],
  patch: afterNews,
  Screen: lazy(async () => (await import('../../race-screen.tsx')).RaceScreen),
  Lesson: lazy(async () => (await import('./lesson.ts')).CluesLesson),
};
