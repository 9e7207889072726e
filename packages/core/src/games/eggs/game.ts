import * as v from 'valibot';
import type { Game } from '../../game.ts';
import { wholeNumber } from '../../schemas.ts';
import { restBeforeAiming } from './bot.ts';
import { type SavedByFirstRelease, upgraded } from './first-release.ts';
import { KINDS, LAST_LINE, PLAZA_SIZES } from './fleet.ts';
import { EggsMatch, type SavedEggs } from './match.ts';
import { MODES } from './modes/all.ts';
import { DEFAULT_OPTIONS } from './pace.ts';
import { MAX_SEED_LENGTH, tidySeed } from './seed.ts';
import type { EggsTypes, ModeName } from './types.ts';
import { patchView } from './view.ts';

/** More than any mode takes, so that the rules can say how many they do. */
const MOST_LISTED = 16;

const cell = { row: wholeNumber(0, LAST_LINE), column: wholeNumber(0, LAST_LINE) };
const word = v.pipe(v.string(), v.trim(), v.toLowerCase());

const choices = v.strictObject({
  mode: v.optional(v.pipe(word, v.picklist(Object.keys(MODES) as ModeName[])), DEFAULT_OPTIONS.mode),
  rounds: v.optional(wholeNumber(1, 100)),
  roundSeconds: v.optional(wholeNumber(0, 3600)),
  reloadMs: v.optional(wholeNumber(0, 60_000)),
  flightMs: v.optional(wholeNumber(0, 5000)),
  size: v.optional(v.picklist(PLAZA_SIZES)),
  seed: v.optional(v.pipe(v.string(), v.transform(tidySeed), v.maxLength(MAX_SEED_LENGTH))),
  rottenEggs: v.optional(v.boolean()),
});

export const eggs: Game<EggsTypes> = {
  id: 'eggs',
  seats: { min: 1, max: 50 },
  options: v.pipe(
    choices,
    v.transform((chosen) => ({ mode: chosen.mode, ...MODES[chosen.mode].options(chosen) })),
  ),
  loadout: v.object({}),
  command: v.variant('type', [
    v.object({ type: v.literal('throw'), ...cell, egg: v.optional(v.picklist(['omelette', 'spy'])) }),
    v.object({ type: v.literal('smear'), player: v.pipe(v.string(), v.maxLength(16)) }),
    v.object({
      type: v.literal('park'),
      vehicles: v.pipe(v.array(v.object({ kind: v.picklist(KINDS), ...cell })), v.maxLength(MOST_LISTED)),
    }),
    v.object({ type: v.literal('aim'), cells: v.pipe(v.array(v.object(cell)), v.maxLength(MOST_LISTED)) }),
  ]),
  start: ({ players, options }, moment) => EggsMatch.start(players, options, moment),
  restore: (saved: SavedEggs | SavedByFirstRelease) => new EggsMatch('plazas' in saved ? saved : upgraded(saved)),
  flight: (_command, options) => options.flightMs,
  patch: patchView,
  bot: (seat, view, level, moment) => MODES[view.options.mode].bot(seat, view, level, moment),
  botRest: restBeforeAiming,
};
