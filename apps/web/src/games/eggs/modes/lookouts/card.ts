import { plural, t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { afterYardNews, type EggsFacts, type LookoutsTypes } from '@oscurilandia/core/games/eggs';
import { type AwardOffer, awardsFor } from '../../../../table/facts.ts';
import { lazy } from '../../../../ui/lazy.tsx';
import type { ModeCard } from '../../mode-card.ts';

/** Nobody is named for a miss: it may have been the lookout's. */
const offered = (): AwardOffer<EggsFacts[PlayerId]>[] => [
  [
    'flag',
    t`The town crier`,
    ({ calls }) => calls,
    (count) => t`Called ${plural(count, { one: '# hit', other: '# hits' })}`,
  ],
  ['eye', t`The good listener`, ({ bestStreak }) => bestStreak, (count) => t`Hit ${count} in a row`],
  [
    'shield',
    t`The rescuer`,
    ({ rescues }) => rescues,
    (count) => t`Helped out with ${plural(count, { one: '# hit', other: '# hits' })}`,
  ],
  [
    'flame',
    t`Nerves of steel`,
    ({ lasts }) => lasts,
    (count) => t`Threw the last egg of ${plural(count, { one: '# wave', other: '# waves' })}`,
  ],
  [
    'bolt',
    t`First home`,
    ({ firsts }) => firsts,
    (count) => t`Finished first in ${plural(count, { one: '# wave', other: '# waves' })}`,
  ],
];

export const lookouts: ModeCard<LookoutsTypes> = {
  texts: () => ({
    name: t({ message: 'Lookouts', comment: 'A mode. A lookout keeps watch for a friend' }),
    sentence: t`Only a friend sees your clues. Shout, and win together!`,
    rules: [
      [t`Shout`, t`You see the clues of a friend’s yard. Shout the cells where vehicles hide.`],
      [t`Listen`, t`Another friend sees yours. Throw where they say.`],
      [t`Beat the clock`, t`One clock for everyone, and a miss costs seconds. Clear six waves to win.`],
    ],
  }),
  scenes: [
    ['# #1 . .', '#1 @ . e', '# #1 . .'],
    ['. . . .', '. @ e .', '. . . .'],
    ['#X # #T #', '# # # #', '# #W # #'],
  ],
  length: { rounds: 6, minutes: 4 },
  fewestPlayers: 2,
  hasHeats: false,
  settings: [],
  patch: afterYardNews,
  refusals: () => ({
    'already-egged': t`Already egged. Egg saved!`,
    'yard-clear': t`That yard is clear.`,
    'not-watching': t`That yard is clear.`,
    'no-pointing': t`No pointing: shout it!`,
  }),
  wordEnding: ({ reason }) => (reason === 'out-of-time' ? t`The clock ran out.` : undefined),
  awards: ({ facts }) => awardsFor(Object.entries(facts as EggsFacts), offered()),
  Settings: lazy(async () => (await import('./settings.tsx')).LookoutsSettings),
  Screen: lazy(async () => (await import('./screen.tsx')).LookoutsScreen),
  Finale: lazy(async () => (await import('./finale.tsx')).LookoutsFinale),
};
