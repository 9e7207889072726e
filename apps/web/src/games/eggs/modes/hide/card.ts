import { t } from '@lingui/core/macro';
import { afterReadiness, type HideTypes } from '@oscurilandia/core/games/eggs';
import { lazy } from '../../../../ui/lazy.tsx';
import type { ModeCard } from '../../mode-card.ts';

export const hide: ModeCard<HideTypes> = {
  texts: () => ({
    name: t`Hide and seek`,
    sentence: t`Park your own vehicles, then egg everyone else’s.`,
    rules: [
      [
        t({ message: 'Park', context: 'rule: do this' }),
        t`Hide a Kromi and a Caguano. Each cell that stays clean scores for you.`,
      ],
      [t`Aim`, t`Pick your cells in secret. All eggs land together, so speed counts for nothing.`],
      [t`Read`, t`A miss shows everyone how many vehicle cells touch it.`],
    ],
  }),
  scenes: [
    ['K . . @', '. . @ .', '. . C .'],
    ['@ . . .', '. . @ .', '. e . @'],
    ['. . . #', '. #2) . #,', 'C . . #'],
  ],
  length: { rounds: 3, minutes: 4 },
  hasHeats: true,
  settings: ['rounds', 'size'],
  patch: afterReadiness,
  refusals: () => ({ 'own-vehicle': t`You can’t throw there.` }),
  Screen: lazy(async () => (await import('./screen.tsx')).HideScreen),
  Lesson: lazy(async () => (await import('./lesson.ts')).HideLesson),
  Replay: lazy(async () => (await import('./replay.tsx')).HideReplay),
};
