import type { Ms, PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Move, Piece, Side } from './board.ts';
import type { MoveRefusal } from './moves.ts';
import type { Result } from './result.ts';

export interface SimplewarsTypes {
  options: SimplewarsOptions;
  loadout: SimplewarsLoadout;
  command: SimplewarsCommand;
  view: SimplewarsView;
  event: SimplewarsEvent;
  refusal: SimplewarsRefusal;
  saved: SavedMatch;
}

export interface SimplewarsOptions {
  /** 0 is no clock. */
  turnSeconds: number;
}

export interface SimplewarsLoadout {
  side: Side | 'any';
}

export interface MoveCommand extends Move {
  type: 'move';
  /** The `moveNumber` it is meant for, so that it cannot land on a later turn. */
  turn?: number;
}

export type SimplewarsCommand = MoveCommand | { type: 'resign' };

export type SimplewarsRefusal = MoveRefusal | 'stale-turn';

/** A line of the move list. */
export interface ListedMove extends Move {
  /** From 1, both sides' counted. */
  number: number;
  player: PlayerId;
  /** Hit points taken from the enemy. */
  damage: number;
  /** Enemies that left the board. */
  felled: number;
  /** The player's time ran out, and the Easy computer chose for them. */
  timedOut: boolean;
}

/** A move with all that it takes to animate it. */
export interface PlayedMove extends ListedMove {
  /** As it stood before the move. */
  piece: Piece;
  /** The cells walked, both ends included. */
  path: Cell[];
  /** The enemies that were hit, with the hit points they have left: 0 for those that fell. */
  hits: Piece[];
}

/** Nothing is secret, so every viewer gets the same. */
export interface SimplewarsView {
  /** In seat order, each with its total hit points. */
  sides: { player: PlayerId; side: Side; hp: number }[];
  pieces: readonly Piece[];
  /** Who moves next, or would have. */
  turn: PlayerId;
  /** The number of the next move. */
  moveNumber: number;
  /** Every legal move of `turn`; none once there is a result. */
  moves: Move[];
  lastMove: PlayedMove | null;
  /** The latest moves, oldest first. */
  history: readonly ListedMove[];
  quietMoves: number;
  turnSeconds: number;
  /** The match time at which the Easy computer takes this turn. */
  deadline: Ms | null;
  result: Result | null;
}

export type SimplewarsEvent =
  | { type: 'moved'; move: PlayedMove }
  /** The player to move lost their connection, or got it back. */
  | { type: 'deadline'; deadline: Ms | null }
  | { type: 'ended'; result: Result };

/** Every move with its outcome. The limit on quiet moves keeps a match to 720 of them. */
export interface SimplewarsReplay {
  /** Before the first of the `moves`. */
  pieces: readonly Piece[];
  moves: readonly (PlayedMove & { at: Ms })[];
}

export interface Seat {
  readonly player: PlayerId;
  readonly side: Side;
  readonly absentSince: Ms | null;
}

/** Replaced and never edited, so a view or a snapshot can share its parts. */
export type SavedMatch = Readonly<{
  seats: readonly [Seat, Seat];
  pieces: readonly Piece[];
  turn: PlayerId;
  turnStartedAt: Ms;
  quietMoves: number;
  lastMove: PlayedMove | null;
  history: readonly ListedMove[];
  /** From the first move until it is archived. */
  replay?: SimplewarsReplay;
  result: Result | null;
}>;
