import { withWords } from '../../language/catalogs.ts';
import { translated } from '../../language/language.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';

export const simplewarsListing: GameListing = {
  id: 'simplewars',
  cover,
  texts: translated({
    en: { name: 'Simplewars', blurb: 'Soldiers against Zombies, in turns. Play a friend or the computer.' },
    es: { name: 'Simplewars', blurb: 'Soldados contra Zombis, por turnos. Juega con alguien o contra un bot.' },
  }),
  seats: { min: 2, max: 2 },
  quickBots: 1,
  load: async () => (await withWords(import('./ui.ts'))).simplewarsUi,
};
