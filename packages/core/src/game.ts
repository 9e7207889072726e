import type { GenericSchema } from 'valibot';
import type { Random } from './random.ts';

export type PlayerId = string;
/** Who something is for: a player, or a group in which null stands for spectators. */
export type Viewers = PlayerId | readonly (PlayerId | null)[];
export type Ms = number;
export type Schema<Output> = GenericSchema<unknown, Output>;

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/**
 * All that a game may know of time and chance. `now` is match time: it starts at 0 and stands still while the host
 * has paused, nobody is connected, or the server is down. `random` is good for this call only.
 */
export interface Moment {
  now: Ms;
  random: Random;
}

/** The types that one game is made of. All are plain JSON. */
export interface GameTypes {
  /** Set by the host in the lobby. */
  options: unknown;
  /** Set by each player in the lobby: a side, an army. */
  loadout: unknown;
  command: { type: string };
  view: unknown;
  event: unknown;
  refusal: string;
  saved: unknown;
}

export interface Setup<T extends GameTypes> {
  /** In seat order. Teams are numbered from 0, and null if there are none. */
  players: { id: PlayerId; loadout: T['loadout']; team: number | null; isBot?: boolean }[];
  options: T['options'];
  /** How many matches of this game the room has started before, so that who goes first can alternate. */
  earlierMatches: number;
  /** The room's best `Ending.record` of this game, by key. A match played without a room has none. */
  records?: Readonly<Record<string, number>>;
}

export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  /** Of the rules, and 1 if left out. Raise it with any change that could make a stored match answer differently. */
  version?: number;
  /** By version, what differed from today's rules. A match goes on by the version that it began with. */
  earlier?: Record<number, EarlierRules<T>>;
  seats: { min: number; max: number };
  /** Teammates' scores are added up, unless the game has `none`, or ranks `allies` together in its own standings. */
  teams?: 'none' | 'allies';
  /**
   * Like `loadout`, a schema that turns `{}` into the defaults, and accepts its own output. It is given only what the
   * host chose, so one option's default may depend on another.
   */
  options: Schema<T['options']>;
  loadout: Schema<T['loadout']>;
  /** A move without its `id` and `deal`, which the room checks. Its `type` may not be one of the room's commands. */
  command: Schema<T['command']>;
  /** In place of `seats.min`, where it depends on the options. With 0, a match starts for people to join later. */
  fewestPlayers?(options: T['options']): number;
  start(setup: Setup<T>, moment: Moment): Match<T>;
  /** `options` are the match's own, with the default of any that was added since it began. `saved` holds no copy. */
  restore(saved: T['saved'], options: T['options']): Match<T>;
  /** How long after the tap a move takes effect. The gateway waits; the rules only see it land. */
  flight?(command: T['command'], options: T['options']): Ms;
  /**
   * The view after an event. With it, a move costs only its events on the wire; without it, each viewer is sent
   * a fresh view along with them.
   */
  patch?(view: T['view'], event: T['event']): T['view'];
  /**
   * What a bot in this seat does next, if anything. With no plan it is asked again at the next news that reaches it.
   * With one, only if its view is redrawn.
   */
  bot?(seat: PlayerId, view: T['view'], level: BotLevel, moment: Moment): BotPlan<T> | undefined;
  /** How long a bot waits, on a new board and after each move, before `bot` is asked with the view as it is by then. */
  botRest?(seat: PlayerId, view: T['view'], moment: Moment): Ms;
  /** A program is asked for a move whenever `bot` would make one. This adds times at which `bot` might find none. */
  mayMove?(seat: PlayerId, view: T['view']): boolean;
  /** False if, with these options, everyone wins or loses together. The arena then has nothing to rank. */
  hasRivals?(options: T['options']): boolean;
}

/** A `restore` here is the migration of that version's saved state. */
export interface EarlierRules<T extends GameTypes> extends Partial<Omit<Game<T>, 'id' | 'version' | 'earlier'>> {
  /** Turns the host's choices of options under this version into those of the next. */
  upgradeChoices?(choices: Record<string, unknown>): Record<string, unknown>;
}

export interface BotPlan<T extends GameTypes> {
  command: T['command'];
  afterMs: Ms;
}

/** One match, whose state is private. Given the same calls with the same moments, it gives the same results. */
export interface Match<T extends GameTypes = GameTypes> {
  /** Called for the match's own players only, also once it is over. A refusal without `notices` changes nothing. */
  play(player: PlayerId, command: T['command'], moment: Moment): Played<T>;
  /** Built field by field, and enough to draw the whole screen. `null` watches. */
  view(viewer: PlayerId | null): T['view'];
  /** Whose view is just now the same as this player's, null being a spectator's. It is then built once for them all. */
  sameViewAs?(player: PlayerId): PlayerId | null;
  /** When `expire` is next due. */
  deadline(): Ms | undefined;
  /** Must move or clear the deadline. */
  expire(moment: Moment): Notice<T>[];
  /** Every player, even one who left, best first. Returning the same array until it changes spares the room a comparison. */
  standings(): readonly Standing[];
  /** How many boards have been dealt, from 1. */
  boardsDealt(): number;
  isOver(): boolean;
  /** Asked once, when the match is over. */
  ending?(): Ending;
  /** The host ends the match as it stands. */
  end(moment: Moment): Notice<T>[];
  /** A player gives up their seat, or is removed. */
  leave(player: PlayerId, moment: Moment): Notice<T>[];
  /** Lets a latecomer in, or back in after `leave`. Without it, they watch until the next match. */
  join?(player: PlayerId, moment: Moment, team: number | null, isBot?: boolean): Notice<T>[];
  /** A player's connection went or came back. Everyone is present at the start. No list: it is no news to others. */
  attend?(player: PlayerId, present: boolean, moment: Moment): Notice<T>[] | undefined;
  /** Only in a match that is taught rather than contested. */
  readonly teaching?: Teaching;
  /** The host cuts short a wait, such as the one between rounds. False if there is none. */
  skip?(moment: Moment): boolean;
  /** Hands over, once, what is worth keeping of boards that are done. The room archives it. */
  takeReplays?(): unknown[];
  /** The most that it holds in memory beside what it saves, such as boards built from a list of moves, in bytes. */
  unsavedBytes?(): number;
  /** It must have a bound, however long the match and whoever comes and goes. A server counts it against a budget. */
  save(): T['saved'];
}

/**
 * The host who starts such a match is its teacher, until they hand the role on. Playing or not, they are a viewer of
 * their own, for `view` and for notices. The role does not pass while they are away, and is theirs again after they leave.
 */
export interface Teaching {
  /** The room sets it. */
  teacher: PlayerId | null;
  /** JSON that the room keeps for the teacher alone once the match is put away, in place of any earlier one. */
  sheet(): object | undefined;
}

export interface Ending {
  /** A code for the page to word. Without it, the reason is `host-ended` or `finished`. */
  reason?: string;
  /** Whether it adds to the totals. Without it, it does if anyone scored. */
  counts?: boolean;
  /** JSON that the result keeps, for awards or times. Everyone sees it. */
  facts?: object;
  /** The whole room played on one side. Everyone then gets the same for it, whatever the standings say. */
  together?: 'won' | 'lost';
  /** If the match counts, the room keeps the highest value that each key has had. */
  record?: { key: string; value: number };
}

export type Played<T extends GameTypes> =
  Accepted<T> | (Refused<T['refusal'] | TurnRefusal> & { notices?: Notice<T>[] });

export interface Accepted<T extends GameTypes> {
  ok: true;
  /** Added to the sender's answer. Keep it small: a seat's last answers are stored. */
  answer?: object;
  notices: Notice<T>[];
  /** Whose view changed in a way that `patch` cannot follow. In a game with no `patch`, everyone's unless it says. */
  redraw?: boolean | Viewers;
}

export interface Refused<Code extends string> {
  ok: false;
  error: Code;
  /** Facts that help the client word the refusal. */
  detail?: object;
}

/** Refusals that any game may give. */
export type TurnRefusal = 'not-yet' | 'not-your-turn' | 'round-over';

export interface Notice<T extends GameTypes> {
  event: T['event'];
  /** Who may see it. Without it, everyone does, spectators too. */
  to?: Viewers;
}

export interface Standing {
  player: PlayerId;
  score: number;
  /** From 1. Equals share a rank. */
  rank: number;
  /** What they have left to play with, where that breaks a tie. Everyone sees it. */
  reserve?: number;
}

export function isAmong(viewers: Viewers | undefined, viewer: PlayerId | null): boolean {
  return typeof viewers === 'object' ? viewers.includes(viewer) : viewers === undefined || viewers === viewer;
}

export function refuse<Code extends string>(error: Code, detail?: object): Refused<Code> {
  return detail ? { ok: false, error, detail } : { ok: false, error };
}
