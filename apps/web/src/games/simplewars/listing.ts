import { t } from '@lingui/core/macro';
import { withWords } from '../../language/catalogs.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';

export const simplewarsListing: GameListing = {
  id: 'simplewars',
  cover,
  texts: () => ({ name: t`Simplewars`, blurb: t`Soldiers against Zombies, in turns. Play a friend or the computer.` }),
  seats: { min: 2, max: 2 },
  load: async () => (await withWords(import('./ui.ts'))).simplewarsUi,
};
