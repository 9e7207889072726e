import { t } from '@lingui/core/macro';
import { withWords } from '../../language/catalogs.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';

export const tacticsListing: GameListing = {
  id: 'tactics',
  cover,
  texts: () => ({
    name: t`Alpaca Emblem`,
    blurb: t`Lead a small army in turns, and fell the rival Hero. 2 to 8 players.`,
  }),
  seats: { min: 2, max: 8 },
  load: async () => (await withWords(import('./ui.ts'))).tacticsUi,
};
