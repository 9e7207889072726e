import * as v from 'valibot';
import { KINDS } from '../../fleet.ts';
import { AT_CELL, type Mode } from '../../mode.ts';
import { DEFAULT_OPTIONS } from '../../pace.ts';
import { planHideMove } from './bot.ts';
import { dealHide, Hide, type SavedHide } from './plaza.ts';
import { afterReadiness, type HideTypes } from './view.ts';

/** More than the rules take, so that they can say how many they do. */
const MOST_LISTED = 16;

export const hide: Mode<HideTypes> = {
  options: ({ rounds = DEFAULT_OPTIONS.rounds, size = DEFAULT_OPTIONS.size }) => ({
    rounds,
    roundSeconds: 0,
    reloadMs: 0,
    flightMs: 0,
    size,
  }),
  moves: {
    park: { vehicles: v.pipe(v.array(v.object({ kind: v.picklist(KINDS), ...AT_CELL })), v.maxLength(MOST_LISTED)) },
    aim: { cells: v.pipe(v.array(v.object(AT_CELL)), v.maxLength(MOST_LISTED)) },
  },
  patch: afterReadiness,
  hasHeats: true,
  deal: dealHide,
  restore: (saved: SavedHide, round) => new Hide(saved, round),
  bot: planHideMove,
};
