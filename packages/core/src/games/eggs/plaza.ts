import { type Moment, type Ms, type Played, type PlayerId, type Refused, refuse } from '../../game.ts';
import { type Cell, isInside } from '../../grid/cell.ts';
import type { Place } from './places.ts';
import type { Rulebook } from './rulebook.ts';
import { gridOf, hasGround, type Rules } from './rules.ts';
import type { Scoreboard } from './scoreboard.ts';
import type { Marks, ModeTypes, PlazaRecording, PlazaView, Timing } from './types.ts';

/** What all the plazas of one round share. */
export interface Round<T extends ModeTypes = ModeTypes> {
  rulebook: Rulebook;
  options: T['options'];
  scoreboard: Scoreboard;
  kept: T['kept'];
  /** From 1. */
  number: number;
  place: Place;
  rules: Rules;
}

export interface Heat {
  players: PlayerId[];
  /** How many the round's fullest plaza was dealt. */
  fullSize: number;
}

export interface SavedPlaza extends Heat {
  timing: Timing;
}

/** How one kind of plaza is dealt, and brought back from what it saved. */
export interface Dealer<T extends ModeTypes = ModeTypes> {
  deal(heat: Heat, round: Round<T>, moment: Moment): SavedPlaza;
  restore(saved: SavedPlaza, round: Round<T>): Plaza<T>;
}

/** One group of players for one round. A mode's rules are a kind of plaza, and the match knows only this much. */
export abstract class Plaza<T extends ModeTypes = ModeTypes, Saved extends SavedPlaza = SavedPlaza> {
  /** Whether its players see anything that spectators do not. */
  readonly hasSecrets: boolean = true;
  protected readonly state: Saved;
  protected readonly round: Round<T>;

  constructor(saved: Saved, round: Round<T>) {
    this.state = saved;
    this.round = round;
  }

  get players(): PlayerId[] {
    return this.state.players;
  }

  get timing(): Timing {
    return this.state.timing;
  }

  get isOpen(): boolean {
    return this.timing.endedAt === null;
  }

  /** In every `Tablero` that it may hold at once, so that a server can count them. */
  get cellsHeld(): number {
    return this.round.rules.ground.join('').length;
  }

  abstract play(player: PlayerId, move: T['command'], moment: Moment): Played<T>;
  /** A new object each time. `null` sees only what is public. */
  abstract view(viewer: PlayerId | null): T['plaza'];
  /** For the replay, once the round is over. */
  abstract record(): PlazaRecording[];
  /** Brings the end forward. Plazas that cannot be hurried keep step with each other instead. */
  hurry?(endsAt: Ms): void;
  /** Whether its players are all waiting for the clock. When every plaza's are, they expire at once. */
  isReady?(): boolean;
  /** Someone has come or gone. */
  review?(now: Ms): void;

  admit(player: PlayerId, _moment: Moment): void {
    this.state.players = [...this.players, player];
  }

  deadline(): Ms | undefined {
    return this.timing.endsAt ?? undefined;
  }

  expire({ now }: Moment): void {
    this.close(now);
  }

  close(now: Ms): void {
    this.state.timing = { ...this.timing, endedAt: now };
  }

  save(): Saved {
    return this.state;
  }

  /** Why nothing can be done here now, if nothing can. */
  protected refusalAt(now: Ms): Refused<'round-over' | 'not-yet'> | undefined {
    if (!this.isOpen) return refuse('round-over');
    return now < this.timing.opensAt ? refuse('not-yet') : undefined;
  }

  /** Who may hear of this player's move, apart from them: the rest of the plaza, and spectators. */
  protected othersThan(player: PlayerId): (PlayerId | null)[] {
    return [...this.players.filter((other) => other !== player), null];
  }

  /** The fields of a view that every kind of plaza has. */
  protected outline(
    { counts, prices } = this.round.rules,
    plaza = this.players,
  ): Omit<PlazaView, keyof Marks | 'fleet'> {
    const { opensAt, endsAt, endedAt } = this.timing;
    const { scoreboard, place } = this.round;
    const tallies = scoreboard.column(({ tally }) => tally, plaza);
    return { opensAt, endsAt, endedAt, place, counts, prices, plaza, tallies };
  }
}

/** Why no egg can ever land on this cell, if none can. */
export function offGround(ground: readonly string[], cell: Cell): Refused<'bad-command'> | undefined {
  if (hasGround(ground, cell)) return undefined;
  const reason = isInside(gridOf(ground), cell) ? 'That cell has no ground' : 'That cell is off the board';
  return refuse('bad-command', { reason });
}

export function noSuchMove({ type }: { type: string }): Refused<'bad-command'> {
  return refuse('bad-command', { reason: `type: There is no ${type} in this mode` });
}
