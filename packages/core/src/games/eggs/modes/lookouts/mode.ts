import * as v from 'valibot';
import { BOT_LEVELS } from '../../../../game.ts';
import { playerSchema, typedWord } from '../../../../schemas.ts';
import { AT_CELL, type Mode } from '../../mode.ts';
import { DEFAULT_OPTIONS } from '../../pace.ts';
import { planLookout } from './bot.ts';
import { dealWave } from './deal.ts';
import { type SavedWave, Wave } from './plaza.ts';
import { afterYardNews, type LookoutsTypes, recordOf } from './view.ts';
import { LAST_WAVE, type Level } from './waves.ts';

const recordKey = (level: Level): string => `lookouts ${level}`;

export const lookouts: Mode<LookoutsTypes> = {
  choices: { level: typedWord(BOT_LEVELS), pointing: v.boolean() },
  options: ({ level = 'normal', pointing = false, flightMs = DEFAULT_OPTIONS.flightMs }) => ({
    rounds: LAST_WAVE,
    roundSeconds: 0,
    reloadMs: 0,
    flightMs,
    size: DEFAULT_OPTIONS.size,
    level,
    pointing,
  }),
  moves: { throw: AT_CELL, point: { ...AT_CELL, player: v.optional(playerSchema) } },
  instant: ['point'],
  patch: afterYardNews,
  hasHeats: false,
  keep: ({ level }, records) => ({
    cleared: 0,
    leftMs: 0,
    hasRunOut: false,
    order: [],
    best: records[recordKey(level)] ?? null,
  }),
  together: {
    breakMs: 2500,
    isLost: ({ hasRunOut }) => hasRunOut,
    ending({ cleared, leftMs, hasRunOut }, { level }) {
      const isWon = cleared === LAST_WAVE;
      return {
        ...(hasRunOut && { reason: 'out-of-time' }),
        together: isWon ? 'won' : 'lost',
        record: { key: recordKey(level), value: recordOf(cleared, isWon ? Math.ceil(leftMs / 1000) : 0) },
      };
    },
  },
  deal: dealWave,
  restore: (saved: SavedWave, round) => new Wave(saved, round),
  bot: planLookout,
};
