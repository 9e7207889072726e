import { t } from '@lingui/core/macro';
import { withWords } from '../../language/catalogs.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';
import { cardOf, FRESH, MODE_NAMES } from './modes/all.ts';

export const eggsListing: GameListing = {
  id: 'eggs',
  cover,
  texts: () => ({
    name: t`Egg battle`,
    blurb: t`Everyone throws at once to find the hidden vehicles. 1 to 50 players.`,
  }),
  seats: { min: 1, max: 50 },
  quickBots: 3,
  options: { mode: 'clues' },
  teach: async () => (await withWords(import('./teach.tsx'))).teach('clues'),
  presets: MODE_NAMES.map((mode) => ({
    name: () => cardOf({ mode }).texts().name,
    options: { mode, ...FRESH },
  })),
  classOptions: { rottenEggs: false },
  load: async () => (await withWords(import('./ui.ts'))).eggsUi,
};
