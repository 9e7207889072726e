import * as v from 'valibot';
import type { Game } from '../../game.ts';
import { wholeNumber } from '../../schemas.ts';
import { planThrow } from './bot.ts';
import { LAST_LINE, PLAZA_SIZES } from './fleet.ts';
import { EggsMatch } from './match.ts';
import { DEFAULT_OPTIONS } from './pace.ts';
import type { EggsTypes } from './types.ts';
import { patchView } from './view.ts';

export const eggs: Game<EggsTypes> = {
  id: 'eggs',
  seats: { min: 1, max: 50 },
  options: v.strictObject({
    rounds: v.optional(wholeNumber(1, 100), DEFAULT_OPTIONS.rounds),
    roundSeconds: v.optional(wholeNumber(0, 3600), DEFAULT_OPTIONS.roundSeconds),
    reloadMs: v.optional(wholeNumber(0, 60_000), DEFAULT_OPTIONS.reloadMs),
    flightMs: v.optional(wholeNumber(0, 5000), DEFAULT_OPTIONS.flightMs),
    size: v.optional(v.picklist(PLAZA_SIZES), DEFAULT_OPTIONS.size),
  }),
  loadout: v.object({}),
  command: v.object({ type: v.literal('throw'), row: wholeNumber(0, LAST_LINE), column: wholeNumber(0, LAST_LINE) }),
  start: ({ players, options }, moment) =>
    EggsMatch.start(
      players.map(({ id }) => id),
      options,
      moment,
    ),
  restore: (saved) => new EggsMatch(saved),
  flight: (_command, options) => options.flightMs,
  patch: patchView,
  bot: planThrow,
};
