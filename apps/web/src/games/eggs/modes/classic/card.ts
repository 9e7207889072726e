import { t } from '@lingui/core/macro';
import { afterLanding, type ClassicTypes } from '@oscurilandia/core/games/eggs';
import { lazy } from '../../../../ui/lazy.tsx';
import type { ModeCard } from '../../mode-card.ts';

export const classic: ModeCard<ClassicTypes> = {
  texts: () => ({
    name: t`Classic`,
    sentence: t`No clues: throw fast, and finish what anyone finds.`,
    rules: [
      [t`Throw`, t`Vehicles hide in the plaza. Tap a cell to egg it. Everyone throws at once.`],
      [
        t({ message: 'Hit', context: 'rule: do this' }),
        t`A hit scores and reloads you at once. Kromis run 3 down, Caguanos 2 across.`,
      ],
      [
        t({ message: 'Finish', context: 'rule: do this' }),
        t`The last egg on a vehicle takes its bonus, whoever found it. Be quick!`,
      ],
    ],
  }),
  scenes: [
    ['* . . T', '. * . .', 'W . * e'],
    ['. @ . *', '* k . .', '. @ . .'],
    ['X . * .', '. . . .', '. . W .'],
  ],
  length: { rounds: 3, minutes: 5 },
  hasHeats: false,
  isBehindMore: true,
  settings: ['rounds', 'roundSeconds', 'reloadMs', 'size'],
  patch: afterLanding,
  Settings: lazy(async () => (await import('./settings.tsx')).ClassicSettings),
  Screen: lazy(async () => (await import('../../race-screen.tsx')).RaceScreen),
};
