import { t } from '@lingui/core/macro';
import { type PartyTypes, patchParty } from '@oscurilandia/core/games/eggs';
import { lazy } from '../../../../ui/lazy.tsx';
import type { ModeCard } from '../../mode-card.ts';

export const party: ModeCard<PartyTypes> = {
  texts: () => ({
    name: t({ message: 'Party', context: 'mode' }),
    sentence: t`Clues, and a run of misses earns a special egg.`,
    rules: [
      [
        t({ message: 'Miss', context: 'rule: do this' }),
        t`Each miss leaves a clue, and a few in a row earn an Omelette, a Spy or a Rotten egg.`,
      ],
      [t`Catch up`, t`Whoever trails earns them sooner, and the last round pays double.`],
      [t`Chase`, t`It ends with a golden limousine. Eggs take time to fly, so aim ahead!`],
    ],
  }),
  scenes: [
    ['#o #s #r #', '. . . .', '. L . @'],
    ['. #1 . .', '#2 #c #1 .', '. #, . o'],
    ['. . . e', '. L . @', '. . . .'],
  ],
  length: { rounds: 4, minutes: 4 },
  hasHeats: true,
  settings: ['place', 'size', 'rounds', 'roundSeconds', 'reloadMs'],
  patch: patchParty,
  refusals: () => ({
    'no-special': t`You no longer have that egg.`,
    shielded: t`They were just smeared. Pick someone else!`,
  }),
  Settings: lazy(async () => (await import('./settings.tsx')).PartySettings),
  Screen: lazy(async () => (await import('./screen.tsx')).PartyScreen),
  Lesson: lazy(async () => (await import('./lesson.ts')).PartyLesson),
  Replay: lazy(async () => (await import('./replay.tsx')).PartyReplay),
};
