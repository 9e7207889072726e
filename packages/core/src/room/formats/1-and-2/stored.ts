// Frozen, like the rest of this folder: it must keep doing what the releases of formats 1 and 2 did, faults included.
import type { BotLevel, Moment, PlayerId, Refused, Standing } from '../../../game.ts';
import type { Effects } from '../../effects.ts';
import type { SavedClock } from '../../match-clock.ts';
import type { SavedMatch } from '../../match-runner.ts';
import type { Checkpoint, SavedCheck } from '../../replay-check.ts';

export type Answer = { ok: true; player?: string; claim?: string } | Refused<string>;
export type Chosen = Record<string, unknown>;

export interface Identity {
  id: PlayerId;
  name: string;
  look: number;
  figure?: { skin: number; hair: number; hairColour: number; hat: number };
  bot: BotLevel | null;
  team: number | null;
}

export interface Seat extends Identity {
  tokenHash: string | null;
  claim?: { secret: string; expiresAt: number } | undefined;
  cameBy?: string;
  isNameFixed?: boolean;
  status: 'seated' | 'left' | 'removed';
  nodes: string[];
  total: number;
  wins: number;
  sitsOut: boolean;
  pickOrder: number;
  loadouts: Record<string, unknown>;
  reactedAt: number;
  answered: number;
  answerIds: string;
  answers: Answer[];
  spans?: { at: number; after: number; overflow?: Record<string, Answer> }[];
}

export interface SavedSeating {
  seats: Seat[];
  seatsIssued: number;
  host: PlayerId | null;
  hostMissedSince: number | null;
  keepHost: boolean;
  locked: boolean;
  teams: 0 | 2 | 3 | 4;
  house: { names: 'any' | 'clean' | 'suggested'; freezeNames: boolean; reactions: boolean; language: 'en' | 'es' };
}

export type Ranked = Identity & Omit<Standing, 'player'>;

/** All that format 1 stored of a result. */
export interface BareResult {
  match: number;
  game: string;
  endedAt: number;
  durationMs: number;
  boards: number;
  placings: Ranked[];
}

export interface Result extends BareResult {
  night: number;
  placings: (Ranked & { points: number })[];
  options: unknown;
  reason: string;
  counted: boolean;
  winners: PlayerId[];
  teams: { team: number; score: number; rank: number }[];
  facts: object;
}

export interface Awards {
  night: number;
  points: Record<PlayerId, number>;
  winners: PlayerId[];
}

export type ArchiveRecord =
  { kind: 'result'; key: string; body: Result } | { kind: 'race' | 'replay'; key: string; body: unknown };

export interface PlaylistItem {
  game: string;
  options: Chosen;
  isPlayed: boolean;
}

export interface Format2Room {
  seating: SavedSeating;
  clock: SavedClock;
  next: { game: string; choices: Record<string, { version: number; chosen: Chosen }> };
  matches: {
    state: {
      matchesStarted: Record<string, number>;
      matchesPlayed: number;
      archived: number;
      phase: 'lobby' | 'playing' | 'finished';
      paused: boolean;
      earlierDeals: number;
      replays: number;
      leavers: Identity[];
      result: Result | null;
    };
    current: (SavedMatch & { version: number }) | null;
    check: SavedCheck;
  };
  night: {
    number: number;
    earlierMatches: number;
    discarded: number[];
    playlist: (PlaylistItem & { votes: PlayerId[] })[];
    activeAt: number;
    idleSince: number | null;
  };
  spectators: [node: string, count: number][];
}

export type HostCommand =
  | { type: 'start' | 'end' | 'next' | 'pause' | 'resume' | 'lobby' | 'newNight' }
  | { type: 'configure' | 'prepare'; game?: string; options: Chosen }
  | { type: 'addBot' | 'botLevel'; player?: PlayerId; level: BotLevel }
  | { type: 'lock'; locked: boolean }
  | { type: 'keepHost'; keep: boolean }
  | { type: 'remove' | 'readmit' | 'makeHost'; player: PlayerId }
  | { type: 'teams'; count: SavedSeating['teams'] }
  | ({ type: 'house' } & Partial<SavedSeating['house']>)
  | { type: 'discard'; match: number }
  | { type: 'playlist'; items: PlaylistItem[] };

export type SeatCommand = { player?: PlayerId } & (
  | { type: 'rename'; name: string }
  | { type: 'pick'; plays: boolean }
  | { type: 'setTeam'; team: number }
  | { type: 'loadout'; loadout: Chosen }
  | { type: 'react'; at?: PlayerId }
  | ({ type: 'figure' } & NonNullable<Identity['figure']>)
  | { type: 'vote'; item: number | null }
  | { type: 'handover' | 'leave' }
);

export interface Arrival {
  type: 'arrive';
  node: string;
  tokenHash: string;
  name: string;
  isRude?: boolean;
  claim?: string;
  seat?: PlayerId;
}

export type Request = { seat: PlayerId; by?: string; id: string } & (
  | { type: 'command'; command: HostCommand | SeatCommand; isRude?: boolean; awards?: Awards }
  | { type: 'move'; deal: number; move: unknown }
);

export type Entry = {
  versions?: Record<string, number>;
  witness?: Checkpoint;
  stop?: { match: number; standings: readonly Standing[] };
} & (
  | Arrival
  | Request
  | { type: 'depart'; node: string; seat: PlayerId }
  | { type: 'spectators'; node: string; count: number }
  | { type: 'node-gone'; node: string }
  | { type: 'tick'; node?: string }
);

export interface Step extends Moment {
  at: number;
  effects: Effects;
  versions: Record<string, number>;
  isFormat1: boolean;
}
