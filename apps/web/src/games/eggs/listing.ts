import { t } from '@lingui/core/macro';
import type { ModeName, Options } from '@oscurilandia/core/games/eggs';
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
  fewestPlayers: (options) => cardOf(options as Options).fewestPlayers,
  options: { mode: 'clues', place: 'tour' },
  defaultsFor({ mode, size }) {
    const isKnown = MODE_NAMES.includes(mode as ModeName);
    // Only the plaza comes in other sizes.
    return { place: isKnown && !size && cardOf({ mode: mode as ModeName }).settings.includes('place') ? 'tour' : null };
  },
  teach: async () => (await withWords(import('./teach.tsx'))).teach('clues'),
  presets: MODE_NAMES.map((mode) => ({
    name: () => cardOf({ mode }).texts().name,
    options: { mode, ...FRESH },
    isInFront: !cardOf({ mode }).isBehindMore,
  })),
  classOptions: { rottenEggs: false },
  load: async () => (await withWords(import('./ui.ts'))).eggsUi,
};
