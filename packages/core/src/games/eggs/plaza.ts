import { type Moment, type Ms, type Played, type PlayerId, type Refused, refuse } from '../../game.ts';
import { type Cell, type GridSize, isInside } from '../../grid/cell.ts';
import type { Scoreboard } from './scoreboard.ts';
import type { EggsOptions, EggsTypes, Move, PlazaRecording, PlazaView, Timing } from './types.ts';

/** What all the plazas of one round share. */
export interface Round {
  options: EggsOptions;
  /** From 1. */
  number: number;
  scoreboard: Scoreboard;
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
export interface PlazaRules<Saved extends SavedPlaza = SavedPlaza> {
  deal(heat: Heat, round: Round, moment: Moment): Saved;
  restore(saved: Saved, round: Round): Plaza;
}

/** One group of players for one round. A mode's rules are a kind of plaza, and the match knows only this much. */
export abstract class Plaza<Saved extends SavedPlaza = SavedPlaza> {
  /** Whether its players see anything that spectators do not. */
  readonly hasSecrets: boolean = true;
  protected readonly state: Saved;
  protected readonly round: Round;

  constructor(saved: Saved, round: Round) {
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

  abstract play(player: PlayerId, move: Move, moment: Moment): Played<EggsTypes>;
  /** A new object each time. `null` sees only what is public. */
  abstract view(viewer: PlayerId | null): PlazaView;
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

  /** Why no egg can land on this cell now, if none can. */
  protected refusalAt(
    grid: GridSize,
    cell: Cell,
    now: Ms,
  ): Refused<'bad-command' | 'round-over' | 'not-yet'> | undefined {
    if (!isInside(grid, cell)) return refuse('bad-command', { reason: 'That cell is off the board' });
    if (!this.isOpen) return refuse('round-over');
    return now < this.timing.opensAt ? refuse('not-yet') : undefined;
  }

  /** Who may hear of this player's move, apart from them: the rest of the plaza, and spectators. */
  protected othersThan(player: PlayerId): (PlayerId | null)[] {
    return [...this.players.filter((other) => other !== player), null];
  }

  /** The fields of a view that every kind of plaza has. */
  protected outline(): Timing & Pick<PlazaView, 'plaza' | 'tallies'> {
    const { opensAt, endsAt, endedAt } = this.timing;
    const tallies = this.round.scoreboard.column(({ tally }) => tally, this.players);
    return { opensAt, endsAt, endedAt, plaza: this.players, tallies };
  }
}

export function noSuchMove({ type }: Move): Refused<'bad-command'> {
  return refuse('bad-command', { reason: `type: There is no ${type} in this mode` });
}
