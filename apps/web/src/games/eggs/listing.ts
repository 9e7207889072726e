import { t } from '@lingui/core/macro';
import { withWords } from '../../language/catalogs.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';
import { CARDS, FRESH } from './modes/cards.ts';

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
  teach: async () => (await withWords(import('./lesson.tsx'))).teach('clues'),
  presets: Object.entries(CARDS).map(([mode, { texts }]) => ({
    name: () => texts().name,
    options: { mode, ...FRESH },
  })),
  classOptions: { rottenEggs: false },
  load: async () => (await withWords(import('./ui.ts'))).eggsUi,
};
