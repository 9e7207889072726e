import type { GameTypes, Ms, PlayerId } from '../../game.ts';
import type { Army } from './army.ts';
import type { Battle } from './battle.ts';
import type { Clock } from './clock.ts';
import type { OutReason, TacticsEvent } from './events.ts';
import type { OrderRefusal } from './legality.ts';
import type { LogEntry } from './log.ts';
import type { Order } from './orders.ts';
import type { Recording } from './replay.ts';
import type { Tallies } from './tallies.ts';
import type { Turn } from './turns.ts';

/** As `maxRounds`: no round limit. */
export const ENDLESS = -1;

export interface TacticsOptions {
  size: number | 'auto';
  maxRounds: number;
  /** 0 for no clock. */
  turnSeconds: number;
  /** Without one, or with a blank one, each match draws its own. */
  seed?: number | string;
}

export interface TacticsLoadout {
  army: Army;
}

/** `turn` is the view's `turnNumber`. With it, a command that was held up cannot land in a later turn. */
export type TacticsCommand = (Order | { type: 'endTurn' } | { type: 'resign' }) & { turn?: number };

export type TacticsRefusal = OrderRefusal | 'stale-turn' | 'already-out';

/** Why the last rival went out, or else what stopped the match. */
export type TacticsReason = OutReason | 'round-limit' | 'host-ended';

export interface Tactician {
  id: PlayerId;
  /** Only in a match of teams. Those who share one are allies. */
  team?: number;
  /** Why they are out, if they are. */
  out: OutReason | null;
}

/** The game has no secrets, so everyone gets the same view. */
export interface TacticsView extends Battle {
  seed: string;
  /** In seat order. */
  tacticians: readonly Tactician[];
  round: number;
  maxRounds: number;
  /** This round's order, of the players still in. */
  order: readonly PlayerId[];
  /** Null once the match is over. */
  turn: PlayerId | null;
  turnNumber: number;
  /** In match time. */
  turnEndsAt: Ms | null;
  /** Oldest first. */
  log: readonly LogEntry[];
  winners: readonly PlayerId[] | null;
}

export interface TacticsState extends Battle {
  seed: string;
  seats: readonly PlayerId[];
  teams?: Record<PlayerId, number>;
  /** In the order they went. */
  out: readonly { player: PlayerId; reason: OutReason }[];
  turn: Turn;
  clock: Clock;
  log: readonly LogEntry[];
  /** Missing from a match that began under rules version 1. */
  tallies?: Tallies;
  /** Until it is archived. */
  recording?: Recording | undefined;
  winners: readonly PlayerId[] | null;
  reason?: TacticsReason;
}

export interface TacticsTypes extends GameTypes {
  options: TacticsOptions;
  loadout: TacticsLoadout;
  command: TacticsCommand;
  view: TacticsView;
  event: TacticsEvent;
  refusal: TacticsRefusal;
  saved: TacticsState;
}
