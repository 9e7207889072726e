import { t } from '@lingui/core/macro';
import { withWords } from '../../language/catalogs.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';

export const karelListing: GameListing = {
  id: 'karel',
  cover,
  texts: () => ({
    name: 'Karel',
    blurb: t`Program a robot to clear the rocks, alone, in a race or as a lesson. 1 to 50 players.`,
  }),
  seats: { min: 1, max: 50 },
  isTaught: (options) => 'stages' in Object(options),
  load: async () => (await withWords(import('./ui.ts'))).karelUi,
};
