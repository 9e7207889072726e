import { withWords } from '../../language/catalogs.ts';
import { translated } from '../../language/language.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';

export const karelListing: GameListing = {
  id: 'karel',
  cover,
  texts: translated({
    en: { name: 'Karel', blurb: 'Program a robot to clear the rocks, alone or in a race. 1 to 50 players.' },
    es: { name: 'Karel', blurb: 'Programa un robot que recoja las rocas, a solas o en carrera. De 1 a 50 jugadores.' },
  }),
  seats: { min: 1, max: 50 },
  quickBots: 0,
  load: async () => (await withWords(import('./ui.ts'))).karelUi,
};
