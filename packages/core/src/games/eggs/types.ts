import type { Ms, PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Kind, PlazaSize } from './fleet.ts';
import type { SavedTablero } from './tablero.ts';
import type { VehicleCard } from './vehicle.ts';

export interface EggsTypes {
  options: EggsOptions;
  loadout: object;
  command: Throw;
  view: EggsView;
  event: Landing;
  refusal: 'reloading' | 'bad-command';
  saved: SavedEggs;
}

export interface EggsOptions {
  rounds: number;
  /** 0 is no clock. */
  roundSeconds: number;
  reloadMs: Ms;
  flightMs: Ms;
  size: PlazaSize;
}

export interface Throw extends Cell {
  type: 'throw';
}

export interface ThrowAnswer {
  points: number;
  /** Whose egg was on that cell first. */
  beatenBy?: PlayerId;
}

/** An egg has landed. It is a tuple because it is the one message that is sent all the time. */
export type Landing = [player: PlayerId, row: number, column: number, hit?: Hit];

export interface Hit {
  kind: Kind;
  points: number;
  /** The vehicle, if this egg finished it. */
  wreck?: VehicleCard;
  /** The round's new timing, if this egg ended it or cut its clock. */
  timing?: Timing;
}

/** The first egg on a cell, and the kind of vehicle under it, if any. */
export type Splat = [player: PlayerId, row: number, column: number, kind?: Kind];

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
  /** When the round did end, uncovering the board. */
  endedAt: Ms | null;
}

export interface EggsView extends Timing {
  options: EggsOptions;
  round: number;
  board: string[];
  splats: Splat[];
  /** In the order they fell. */
  wrecks: Wreck[];
  /** Empty until the round is over. */
  survivors: VehicleCard[];
  tallies: Record<PlayerId, Tally>;
}

export interface Thrower {
  score: number;
  /** The earliest that their next egg may land, before slack. */
  readyAt: Ms;
  tally: Tally;
}

export interface EggsReplay {
  round: number;
  opensAt: Ms;
  endedAt: Ms;
  tablero: SavedTablero;
}

export interface SavedEggs {
  options: EggsOptions;
  round: number;
  timing: Timing;
  isOver: boolean;
  tablero: SavedTablero;
  throwers: [PlayerId, Thrower][];
}
