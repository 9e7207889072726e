import { t } from '@lingui/core/macro';
import { afterNews, type PuzzleTypes } from '@oscurilandia/core/games/eggs';
import { lazy } from '../../../../ui/lazy.tsx';
import type { ModeCard } from '../../mode-card.ts';

export const puzzle: ModeCard<PuzzleTypes> = {
  texts: () => ({
    name: t`Puzzle`,
    sentence: t`Everyone gets the same plaza and the same eggs, and a hit gives its egg back.`,
    rules: [
      [t`Think`, t`You have your own copy of the plaza, and there is no race.`],
      [t`Read`, t`A number counts the vehicle cells still hidden among the eight around it.`],
      [
        t({ message: 'Save', context: 'rule: spare your eggs' }),
        t`Only a miss costs an egg. Points rank first, then eggs left.`,
      ],
    ],
  }),
  scenes: [
    ['#1 #2 . .', '#1 @ . #3', 'e e e .'],
    ['. . . #', '. #2) . #,', 'C . . #'],
    ['#W # . .', '. #1 . .', 'e e e e'],
  ],
  length: { rounds: 1, minutes: 4 },
  hasHeats: false,
  isBehindMore: true,
  settings: ['roundSeconds'],
  patch: afterNews,
  refusals: () => ({ 'no-eggs': t`You have no eggs left.` }),
  Settings: lazy(async () => (await import('./settings.tsx')).PuzzleSettings),
  Screen: lazy(async () => (await import('./screen.tsx')).PuzzleScreen),
  Lesson: lazy(async () => (await import('./lesson.ts')).PuzzleLesson),
  Summary: lazy(async () => (await import('./challenge.tsx')).Challenge),
  Replay: lazy(async () => (await import('./replay.tsx')).PuzzleReplay),
};
