import * as v from 'valibot';
import type { Game } from '../../game.ts';
import { wholeNumber } from '../../schemas.ts';
import { bot } from './bot.ts';
import { Lesson } from './lesson/lesson.ts';
import { LIMITS } from './limits.ts';
import { KarelMatch, MAX_RACERS } from './match.ts';
import { optionsSchema } from './options.ts';
import type { KarelTypes } from './types.ts';
import { patch } from './view.ts';

export const karel: Game<KarelTypes> = {
  id: 'karel',
  seats: { min: 1, max: MAX_RACERS },
  options: optionsSchema,
  loadout: v.object({}),
  command: v.variant('type', [
    // The length is left to the parser, whose refusal names the limit and the place.
    v.object({ type: v.literal('run'), source: v.string() }),
    v.object({ type: v.literal('try'), source: v.string(), steps: wholeNumber(0, LIMITS.steps + 1) }),
    v.object({ type: v.literal('reset') }),
    v.object({ type: v.literal('nextStage') }),
  ]),
  fewestPlayers: ({ stages }) => (stages ? 0 : 1),
  start: (setup, moment) => (setup.options.stages ? Lesson : KarelMatch).start(setup, moment),
  restore: (saved, options) => ('learners' in saved ? new Lesson(saved, options) : new KarelMatch(saved, options)),
  patch,
  bot,
  hasRivals: ({ stages }) => stages === undefined,
  mayMove: (seat, view) => !view.over && view.seat === seat && view.status !== 'won',
};
