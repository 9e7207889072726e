import { withWords } from '../../language/catalogs.ts';
import { translated } from '../../language/language.ts';
import type { GameListing } from '../../table/game-ui.ts';
import cover from './art/cover.svg';

export const tacticsListing: GameListing = {
  id: 'tactics',
  cover,
  texts: translated({
    en: { name: 'Alpaca Emblem', blurb: 'Lead a small army in turns, and fell the rival Hero. 2 to 8 players.' },
    es: {
      name: 'Alpaca Emblem',
      blurb: 'Guía un pequeño ejército por turnos y derriba al Héroe rival. De 2 a 8 jugadores.',
    },
  }),
  seats: { min: 2, max: 8 },
  quickBots: 1,
  load: async () => (await withWords(import('./ui.ts'))).tacticsUi,
};
