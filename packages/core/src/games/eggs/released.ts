import type { CluedView } from './clues.ts';
import { KINDS, type Kind, SHAPES } from './fleet.ts';
import { type EggsTypes, type EggsView, eggs } from './game.ts';
import type { CluesView } from './modes/clues/secrets.ts';
import type { HideView } from './modes/hide/view.ts';
import type { ChaseView, HuntView, Special } from './modes/party/view.ts';
import type { PuzzleView } from './modes/puzzle/view.ts';
import { CLASSIC, type Price } from './rules.ts';

/** Names that earlier releases exported. They describe the classic plaza, and a round reads its own `Rules`. */
export const MODELS = Object.fromEntries(
  KINDS.map((kind) => [kind, { ...SHAPES[kind], count: CLASSIC.fleet[kind], ...CLASSIC.prices[kind] }]),
) as { [Each in Kind]: (typeof SHAPES)[Each] & Price & { count: number } };

export const WHOLE_PLAZA_POINTS = Object.values(MODELS).reduce(
  (sum, { count, rows, columns, pointsPerCell, bonus }) => sum + count * (rows * columns * pointsPerCell + bonus),
  0,
);

export function patchView(view: EggsView, event: EggsTypes['event']): EggsView {
  return eggs.patch?.(view, event) ?? view;
}

export type { SavedEggs } from './match.ts';
export type { Thrower } from './scoreboard.ts';

export type ClueFields = Pick<CluesView, 'clues' | 'secrets' | 'readyAt'>;
export type PuzzleFields = Pick<PuzzleView, 'eggsLeft'>;
export type PartyFields = Omit<HuntView, keyof CluesView | 'pockets'>;
export type ChaseFields = Pick<ChaseView, 'limousine' | 'limousineHits'>;
export type HideFields = Omit<HideView, keyof CluedView>;
export type News = Partial<
  ClueFields &
    PuzzleFields &
    Pick<PartyFields & ChaseFields, 'special' | 'missesToGo' | 'spied' | 'limousineHits'> & { egg: Special }
>;
export type Feat = 'steals' | 'robbed' | 'bestStreak' | 'longestDrought' | 'smears' | 'limousineHits' | 'cleanCells';
