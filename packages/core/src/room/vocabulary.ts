import type { BotLevel, Ms, PlayerId, Refused, TurnRefusal } from '../game.ts';
import type { NameLanguage } from './suggested-names.ts';

export const MAX_SEATS = 50;
export const MAX_NAME_LENGTH = 24;
export const MAX_REAL_NAME_LENGTH = 60;
export const TEAM_COUNTS = [0, 2, 3, 4] as const;
export const REACTIONS = ['laugh', 'wow', 'cry', 'angry', 'love', 'clap'] as const;
/** What first place and those after it add to the night's total, a team's to each member's. Every later place adds 1. */
export const POINTS_BY_PLACE = [10, 7, 5, 4, 3, 2] as const;
/** What everyone gets for a match that was played together. */
export const POINTS_TOGETHER = { won: 10, lost: 4 } as const;

export const NAME_RULES = ['any', 'clean', 'suggested'] as const;
export const MAX_PLAYLIST_ITEMS = 12;
export const CLAIM_MINUTES = 5;
/** A room in which nothing is done for this long offers a new night. */
export const IDLE_MS: Ms = 4 * 3_600_000;

export type Reaction = (typeof REACTIONS)[number];
export type TeamCount = (typeof TEAM_COUNTS)[number];
export type Phase = 'lobby' | 'playing' | 'finished';

export type AdmissionRefusal =
  'bad-name' | 'rude-name' | 'room-full' | 'room-locked' | 'removed' | 'bad-claim' | 'moved';

export type RoomRefusal =
  | AdmissionRefusal
  | TurnRefusal
  | 'bad-command'
  | 'bad-options'
  | 'unknown-game'
  | 'unknown-player'
  | 'not-host'
  | 'not-seated'
  | 'not-playing'
  | 'not-enough-players'
  | 'match-running'
  | 'no-match'
  | 'name-fixed'
  | 'name-not-suggested'
  | 'reactions-off'
  | 'archive-full'
  | 'paused'
  | 'stale-deal'
  | 'rate-limited'
  | 'internal-error';

/** A game adds its own fields to an acceptance, and its own codes to the refusals. */
export type Answer<Added extends object = object> = ({ ok: true } & Added) | Refused<string>;

/** A player's own choice of looks. Each number picks from one of the page's lists. */
export interface Figure {
  skin: number;
  hair: number;
  hairColour: number;
  hat: number;
}

/** With a third, it comes with an egg lobbed at that player. */
export type Reacted = [by: PlayerId, reaction: Reaction, at?: PlayerId];

export interface PlayerView {
  id: PlayerId;
  name: string;
  /** Picks their colour, and their figure until they choose one. */
  look: number;
  figure?: Figure;
  bot: BotLevel | null;
  /** Someone's own bot, by its own word. It connects as a person does, and has no level. */
  isProgram?: true | undefined;
  connected: boolean;
  team: number | null;
  /** This match so far. */
  score: number;
  /** Null for someone who is not in this match. */
  rank: number | null;
  /** What they have left to play with, in a match where that breaks a tie. */
  reserve?: number | undefined;
  /** The night so far. */
  total: number;
  wins: number;
  /** Whether they would play if the host started a match now. */
  playsNext: boolean;
  /** They chose not to, or the host did. */
  sitsOut?: boolean;
  /** The name that a teacher marks by. Only the teacher and its owner are sent it. */
  realName?: string;
  /** The host chose their name, so they cannot change it. */
  isNameFixed?: boolean;
  /** Null until they choose one for this game. */
  loadout: unknown;
}

export interface HouseRules {
  /** `clean` refuses obscene names. Under `suggested`, only the host may type one. */
  names: (typeof NAME_RULES)[number];
  freezeNames: boolean;
  reactions: boolean;
  /** Of the names that the room suggests. */
  language: NameLanguage;
  /** Other languages whose suggested names are allowed, besides English and Spanish. */
  languages?: NameLanguage[];
}

/** Pupils are asked for their real names, and cannot choose their teams. */
export function isClass({ names, reactions }: HouseRules): boolean {
  return names === 'suggested' && !reactions;
}

export interface PlaylistItem {
  game: string;
  options: Record<string, unknown>;
  isPlayed: boolean;
  /** Who would like it next. */
  votes: PlayerId[];
}

/** What a match added to its night's totals. */
export interface Awards {
  night: number;
  points: Record<PlayerId, number>;
  winners: PlayerId[];
}

/** What everyone in a room sees, whatever the game. */
export interface RoomView {
  host: PlayerId | null;
  /** Who keeps a class's real names. Any other host only stands in. */
  teacher: PlayerId | null;
  game: string;
  options: unknown;
  phase: Phase;
  deal: number;
  paused: boolean;
  clockRunning: boolean;
  locked: boolean;
  keepHost: boolean;
  /** 0 while the game is one without teams. */
  teams: TeamCount;
  /** How this game ranks teams: by the `sum` of their scores, as `allies`, or not at all. */
  teamPlay: 'sum' | 'allies' | 'none';
  matchesPlayed: number;
  spectators: number;
  players: PlayerView[];
  removed: Pick<PlayerView, 'id' | 'name' | 'realName'>[];
  /** Those who have a place in this match, and no seat any more. */
  departed: (RankedPlayer & Pick<PlayerView, 'realName'>)[];
  /** While the phase is `finished`. Only an `Amendment` changes it. */
  result: MatchResult | null;
  house: HouseRules;
  /** From 1. */
  night: number;
  /** The numbers of the matches that were struck from the totals. */
  discarded: number[];
  /** Those who have points tonight, and no seat any more. */
  absent: (Identity & Tally)[];
  /** How many amendments past results have had. */
  amendments: number;
  playlist: PlaylistItem[];
  /** When the room was last used, if that is hours ago and no match or night has been started since. */
  idleSince: number | null;
}

export type Identity = Pick<PlayerView, 'id' | 'name' | 'look' | 'figure' | 'bot' | 'isProgram' | 'team'>;

export interface RankedPlayer extends Identity {
  score: number;
  rank: number;
  reserve?: number | undefined;
  /** They played from a second seat, and have since taken over this one, for which the row counts. */
  sameAs?: PlayerId;
}

export interface Tally {
  score: number;
  wins: number;
}

export type Total = RankedPlayer & Tally;

export interface Correction {
  player: PlayerId;
  name: string;
  sameAs?: PlayerId;
}

export interface Amendment {
  /** The last match that it applies to. */
  upTo: number;
  corrections: Correction[];
}

export interface Placing extends RankedPlayer {
  /** What the match added to their total. */
  points: number;
}

export interface TeamPlacing {
  team: number;
  score: number;
  rank: number;
}

export interface MatchResult {
  /** From 1. */
  match: number;
  night: number;
  game: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  durationMs: Ms;
  boards: number;
  placings: Placing[];
  /** Null for a match that was stored without them. */
  options: unknown;
  /** `finished`, `host-ended`, `interrupted`, or one of the game's own. */
  reason: string;
  /** If not, it has no winners and gave no points. */
  counted: boolean;
  /** Everyone in first place, or in the first team. */
  winners: PlayerId[];
  /** Best first, and empty without teams. */
  teams: TeamPlacing[];
  /** The game's own. */
  facts: object;
  /** The whole room was on one side, so there are no teams, and all are winners or none. */
  together?: 'won' | 'lost';
  /** `previous` is the room's best for that key before this match. */
  record?: { key: string; value: number; previous: number | null };
}

export type ScoreChange = [at: Ms, player: PlayerId, score: number];

/** What a room keeps of its past, outside its snapshot. */
export type ArchiveRecord =
  | { kind: 'result'; key: string; body: MatchResult }
  | { kind: 'amendment'; key: string; body: Amendment }
  | { kind: 'race'; key: string; body: ScoreChange[] }
  | { kind: 'replay'; key: string; body: unknown };
