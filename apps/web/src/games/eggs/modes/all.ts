import type { ModeName, Options } from '@oscurilandia/core/games/eggs';
import type { ModeCard } from '../mode-card.ts';
import { classic } from './classic/card.ts';
import { clues } from './clues/card.ts';
import { hide } from './hide/card.ts';
import { lookouts } from './lookouts/card.ts';
import { party } from './party/card.ts';
import { puzzle } from './puzzle/card.ts';

/** In the order in which they are offered, and played in a whole night. */
const CARDS = { clues, lookouts, hide, party, puzzle, classic } satisfies Record<ModeName, unknown>;

export const MODE_NAMES = Object.keys(CARDS) as ModeName[];

/** A card is only ever handed its own mode's options, views and events. */
export function cardOf({ mode }: Pick<Options, 'mode'>): ModeCard {
  return CARDS[mode as ModeName] as unknown as ModeCard;
}

/** What suits one mode seldom suits another, so each starts from its own defaults. */
export const FRESH = { rounds: null, roundSeconds: null, reloadMs: null, size: null, seed: null };
