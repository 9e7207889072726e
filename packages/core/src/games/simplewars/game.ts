import * as v from 'valibot';
import type { Game } from '../../game.ts';
import { cellSchema, wholeNumber } from '../../schemas.ts';
import { SIDES } from './board.ts';
import { planMove } from './bot.ts';
import { SimplewarsMatch } from './match.ts';
import { opening } from './opening.ts';
import type { SimplewarsTypes } from './types.ts';

const MAX_TURN_SECONDS = 600;

export const simplewars: Game<SimplewarsTypes> = {
  id: 'simplewars',
  seats: { min: 2, max: 2 },
  teams: 'none',
  options: v.object({ turnSeconds: v.optional(wholeNumber(0, MAX_TURN_SECONDS), 0) }),
  loadout: v.object({ side: v.optional(v.picklist([...SIDES, 'any']), 'any') }),
  command: v.variant('type', [
    v.object({
      type: v.literal('move'),
      from: cellSchema,
      to: cellSchema,
      turn: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
    }),
    v.object({ type: v.literal('resign') }),
  ]),
  start: (setup, moment) => new SimplewarsMatch(opening(setup, moment), setup.options),
  restore: (saved, options) => new SimplewarsMatch(saved, options),
  bot: planMove,
};
