import type { Ms, PlayerId } from '../../../../game.ts';
import { afterNews, type CluedView } from '../../clues.ts';
import type { Kind } from '../../fleet.ts';
import type { Landing, ModeTypes, Options, PlazaRecording, Throw } from '../../types.ts';
import type { CluesView } from '../clues/secrets.ts';
import type { Pass } from './limousine.ts';

/** A smear is gone by itself after this long, and nobody gets another until the shield has run out. */
export const SMEAR_MS: Ms = 3000;
export const SMEAR_SHIELD_MS: Ms = 10_000;

export type Special = 'omelette' | 'spy' | 'rotten';

export interface SpecialThrow extends Throw {
  egg?: Exclude<Special, 'rotten'> | undefined;
}

export interface PartyTypes<Plaza extends HuntView | ChaseView = HuntView | ChaseView> extends ModeTypes {
  options: Options & { rottenEggs: boolean };
  command: SpecialThrow | { type: 'smear'; player: PlayerId };
  plaza: Plaza;
  /** `egg` is the special egg that the landing was, or was the middle of. */
  event: Landing<Partial<HuntView & ChaseView> & { egg?: Special }>;
  kept: { pockets: Record<PlayerId, Special | null> };
}

export interface HuntView extends CluesView {
  special: Special | null;
  /** Misses in a row that the viewer still needs for a special egg. */
  missesToGo: number;
  /** What the viewer's Spies have seen. */
  spied: [row: number, column: number, kind: Kind | null][];
  /** Whom the viewer may smear. */
  rivals: PlayerId[];
  /** The latest smear that each player has had. */
  smears: Record<PlayerId, { by: PlayerId; at: Ms }>;
  isDouble: boolean;
  /** For someone who watches: who on this plaza holds which special egg. A player is told only their own. */
  pockets: Record<PlayerId, Special>;
}

export interface ChaseView extends CluedView {
  limousine: Pass[];
  /** The viewer's own. */
  limousineHits: number;
  readyAt: Ms;
  special: null;
}

export interface PartyRecording extends PlazaRecording {
  limousine?: Pass[];
}

export function patchParty(
  view: PartyTypes['plaza'],
  [player, row, column, hit, news = {}]: PartyTypes['event'],
): Partial<PartyTypes['plaza']> {
  const { egg: _flourish, ...fields } = news;
  return afterNews(view, [player, row, column, hit, fields]);
}
