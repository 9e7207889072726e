import type { Game } from '../../game.ts';
import { tacticsBot } from './bot/bot.ts';
import { TacticsMatch } from './match.ts';
import { openingState } from './opening.ts';
import { commandSchema, loadoutSchema, optionsSchema } from './schemas.ts';
import type { TacticsTypes } from './types.ts';

/** Alpaca Emblem. */
export const tactics: Game<TacticsTypes> = {
  id: 'tactics',
  version: 2,
  earlier: { 1: { teams: 'none' } },
  seats: { min: 2, max: 8 },
  teams: 'allies',
  options: optionsSchema,
  loadout: loadoutSchema,
  command: commandSchema,
  start: (setup, moment) => new TacticsMatch(openingState(setup, moment), setup.options),
  restore: (saved, options) => new TacticsMatch(saved, options),
  bot: tacticsBot,
};
