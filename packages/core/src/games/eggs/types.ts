import type { GameTypes, Ms, PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Fleet, Kind, PlazaSize } from './fleet.ts';
import type { Place } from './places.ts';
import type { Offset, Rules } from './rules.ts';
import type { SavedTablero } from './tablero.ts';
import type { VehicleCard } from './vehicle.ts';

/** What every mode has. A mode narrows the members that it adds to, and code for all modes sees only this much. */
export interface ModeTypes extends GameTypes {
  options: Options;
  loadout: object;
  plaza: PlazaView;
  view: this['plaza'] & RoundView<this['plaza'], this['options']>;
  event: Landing | { player: PlayerId };
  /** What the mode carries from round to round. */
  kept: object;
}

export interface Options {
  mode: string;
  rounds: number;
  /** 0 is no clock. */
  roundSeconds: number;
  reloadMs: Ms;
  flightMs: Ms;
  size: PlazaSize;
  /** A mode without it stays on the plaza. */
  place?: Place | 'tour';
}

export interface Throw extends Cell {
  type: 'throw';
}

export interface ChoosePlace {
  type: 'choosePlace';
  place: Place;
}

export interface ThrowAnswer {
  points: number;
  /** Whose egg was on that cell first. */
  beatenBy?: PlayerId;
  clue?: number;
}

/**
 * An egg has landed. It is a tuple because it is the one message that is sent all the time. `news` is what else it
 * changes for this viewer.
 */
export type Landing<News = object> = [player: PlayerId, row: number, column: number, hit?: Hit | null, news?: News];

export interface Hit {
  /** What is no vehicle of the fleet has none. */
  kind?: Kind;
  points: number;
  /** The vehicle, if this egg finished it. */
  wreck?: VehicleCard;
  /** What finishing it paid to the other player who had found it. */
  finder?: [player: PlayerId, points: number];
  /** The plaza's new timing, if this egg ended it or cut its clock. */
  timing?: Timing;
}

/** The first egg on a cell, and the kind of vehicle under it, if any. */
export type Splat = [player: PlayerId, row: number, column: number, kind?: Kind];

/** `count` is the vehicle cells among those that the rules count, hit or not. */
export type Clue = [row: number, column: number, count: number];

export interface Wreck {
  vehicle: VehicleCard;
  by: PlayerId;
}

/** A player's match so far. */
export interface Tally {
  thrown: number;
  hits: number;
  finished: number;
  /** Scoring eggs in a row. */
  streak: number;
}

export interface Timing {
  /** The end of the countdown. */
  opensAt: Ms;
  endsAt: Ms | null;
  /** When the plaza did close, uncovering its board. */
  endedAt: Ms | null;
}

/** What lies on a plaza's ground. */
export interface Marks {
  board: string[];
  splats: Splat[];
  /** In the order they fell. */
  wrecks: Wreck[];
  /** Empty until the plaza closes. */
  survivors: VehicleCard[];
}

/** One plaza as one viewer sees it. */
export interface PlazaView extends Timing, Marks, Pick<Rules, 'counts' | 'prices'> {
  place: Place;
  /** Who throws here. */
  plaza: PlayerId[];
  /** What was hidden here, wrecks included. */
  fleet: Fleet;
  /** Of those who throw here, and of everyone once the round is over. */
  tallies: Record<PlayerId, Tally>;
}

/** What a view holds beside the viewer's own plaza. */
export interface RoundView<Plaza, ModeOptions> {
  options: ModeOptions;
  /** A finale comes after the last round, and keeps its number. */
  round: number;
  /** What comes after this board. */
  next: 'round' | 'finale' | null;
  /** Once every plaza has closed: when that was, and what each player gained. */
  report: { at: Ms; gains: Record<PlayerId, number> } | null;
  /** Between the rounds of a tour. */
  choice: PlaceChoice | null;
  /** The other heats, for someone who watches. */
  otherPlazas: Plaza[];
}

export interface PlaceChoice {
  player: PlayerId;
  places: Place[];
  chosen: Place | null;
  /** When the next round is dealt. */
  until: Ms;
}

/** What the awards are drawn from. Each feat counts over the whole match, or is the longest run in it. */
export type EggsFacts = Record<PlayerId, Omit<Tally, 'streak'> & Partial<Record<string, number>>>;

/** A finished round. It holds all that was shown, so it needs no rules to be shown again. */
export interface Recording<Plaza = PlazaRecording> {
  mode: string;
  round: number;
  opensAt: Ms;
  endedAt: Ms;
  plazas: Plaza[];
}

export interface PlazaRecording extends Omit<SavedTablero, 'eggs'> {
  players: PlayerId[];
  eggs: [player: PlayerId, row: number, column: number, at: Ms, clue?: number][];
  /** Without these three, it is an open square on which a clue counts the eight around. */
  place?: Place;
  ground?: readonly string[];
  counts?: readonly Offset[];
}
