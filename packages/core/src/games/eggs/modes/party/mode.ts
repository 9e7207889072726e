import * as v from 'valibot';
import { playerSchema } from '../../../../schemas.ts';
import { restUntil } from '../../bot.ts';
import { AT_CELL, type Mode } from '../../mode.ts';
import { clues, dealClues } from '../clues/mode.ts';
import { planPartyMove } from './bot.ts';
import { chase } from './chase.ts';
import { Hunt, type SavedHunt } from './hunt.ts';
import { type PartyTypes, patchParty } from './view.ts';

export const party: Mode<PartyTypes> = {
  choices: { rottenEggs: v.boolean() },
  // Specials clear a plaza sooner, so there is time for one more round.
  options: ({ rounds = 4, roundSeconds = 60, rottenEggs = true, ...choices }) => ({
    ...clues.options({ ...choices, rounds, roundSeconds }),
    rottenEggs,
  }),
  moves: {
    throw: { ...AT_CELL, egg: v.optional(v.picklist(['omelette', 'spy'])) },
    smear: { player: playerSchema },
  },
  patch: patchParty,
  hasHeats: true,
  keep: () => ({ pockets: {} }),
  deal: (heat, round, moment): SavedHunt => ({
    ...dealClues(heat, round, moment),
    missesToGo: {},
    misses: {},
    spied: {},
    smears: {},
  }),
  restore: (saved: SavedHunt, round) => new Hunt(saved, round),
  finale: chase,
  bot: planPartyMove,
  botRest: (_seat, view, { now }) => restUntil(view.readyAt, view, now),
};
