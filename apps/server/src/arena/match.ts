import { type BotLevel, type Game, isAmong, type Ms, type PlayerId, Random } from '@oscurilandia/core';
import { type Answer, Effects, MatchRunner, type MatchStep } from '@oscurilandia/core/room';
import * as v from 'valibot';
import { type Fault, Forfeit } from '../programs/fault.ts';
import { type Move, mayMove, WAIT_MS } from '../programs/program-player.ts';

/** Every bot takes this long from seeing a view to sending its move, however long it really thought. */
const THINK_MS: Ms = 800;
/** Past this many turns of one seat on one board, the match ends as it stands. */
const MOST_TURNS = 2000;
/** Of `null`s in a row, while no clock runs and nobody else moves. */
const MOST_WAITS = 20;

/** Whoever plays a seat. Any of these may throw a `Forfeit`. */
export interface Player {
  /** Null waits a while. Undefined waits for something to happen. */
  move(view: unknown, now: Ms): Promise<Move | null | undefined> | Move | undefined;
  hear?(move: Move, answer: Answer): Promise<void>;
  /** The match cannot go on, since it only waits. */
  stall?(waits: number): Promise<never>;
}

export function builtIn(game: Game, seat: PlayerId, level: BotLevel, random: Random): Player {
  return { move: (view, now) => game.bot?.(seat, view, level, { now, random })?.command };
}

export function whenItMayMove(game: Game, seat: PlayerId, player: Player): Player {
  return { ...player, move: (view, now) => (mayMove(game, seat, view, now) ? player.move(view, now) : undefined) };
}

interface Seat {
  id: PlayerId;
  player: Player;
  /** When it next looks, or its move lands. Nothing while it waits for news. */
  due: { at: Ms; lot: number; move?: Move } | undefined;
  turns: number;
  waits: number;
}

/** One match on a simulated clock, which stands still while a bot thinks. */
export class ArenaMatch {
  readonly runner: MatchRunner;
  readonly faults = new Map<PlayerId, Fault>();
  readonly #random: Random;
  /** Settles who is first of those who act at the same moment, so that no seat always is. */
  readonly #lots: Random;
  readonly #seats: Set<Seat>;
  #now: Ms = 0;
  #board = 0;

  constructor(game: Game, options: unknown, players: Map<PlayerId, Player>, seed: string) {
    this.#random = new Random(`${seed} rules`);
    this.#lots = new Random(`${seed} lots`);
    this.#seats = new Set([...players].map(([id, player]) => ({ id, player, due: undefined, turns: 0, waits: 0 })));
    const seated = [...players.keys()].map((id) => ({ id, team: null, loadout: v.parse(game.loadout, {}) }));
    this.runner = MatchRunner.start(game, { players: seated, options, earlierMatches: 0 }, this.#step());
  }

  get now(): Ms {
    return this.#now;
  }

  async play(): Promise<void> {
    const { runner } = this;
    while (!runner.match.isOver()) {
      if (runner.match.boardsDealt() !== this.#board) this.#beginBoard();
      const seat = this.#nextSeat();
      const deadline = runner.deadline();
      if (this.#seats.size > 0 && deadline !== undefined && deadline <= (seat?.due?.at ?? deadline)) {
        this.#now = Math.max(this.#now, deadline);
        this.#change(() => {});
      } else if (seat && seat.turns < MOST_TURNS) {
        await this.#act(seat).catch((error: unknown) => this.#forfeit(seat, error));
      } else {
        this.#change((step) => runner.end(step));
      }
    }
  }

  /** Moves on their way to the last board are dropped, as a room would refuse them. */
  #beginBoard(): void {
    this.#board = this.runner.match.boardsDealt();
    for (const seat of this.#seats) {
      seat.turns = 0;
      this.#rest(seat);
    }
  }

  #nextSeat(): Seat | undefined {
    let first: Seat | undefined;
    for (const seat of this.#seats) {
      const { due } = seat;
      if (due && (!first?.due || (due.at - first.due.at || due.lot - first.due.lot) < 0)) first = seat;
    }
    return first;
  }

  async #act(seat: Seat): Promise<void> {
    const { at = this.#now, move } = seat.due ?? {};
    this.#now = at;
    seat.due = undefined;
    await (move ? this.#land(seat, move) : this.#look(seat));
  }

  async #look(seat: Seat): Promise<void> {
    const move = await seat.player.move(this.runner.view(seat.id), this.#now);
    if (move === undefined) return;
    if (move) return this.#plan(seat, THINK_MS + this.runner.flightOf(move), move);
    if (this.runner.deadline() === undefined && ++seat.waits >= MOST_WAITS) await seat.player.stall?.(seat.waits);
    this.#plan(seat, WAIT_MS);
  }

  async #land(seat: Seat, move: Move): Promise<void> {
    const answer = this.#change((step) => this.runner.play(seat.id, move, step));
    if (answer.ok) for (const other of this.#seats) other.waits = 0;
    seat.turns++;
    this.#rest(seat);
    await seat.player.hear?.(move, answer);
  }

  #forfeit(seat: Seat, error: unknown): void {
    if (!(error instanceof Forfeit)) throw error;
    this.faults.set(seat.id, error.fault);
    this.#seats.delete(seat);
    if (!this.runner.match.isOver()) this.#change((step) => this.runner.release(seat.id, step));
  }

  /** Until it has an egg in hand, say. */
  #rest(seat: Seat): void {
    const { runner } = this;
    const moment = { now: this.#now, random: this.#lots };
    this.#plan(seat, runner.game.botRest?.(seat.id, runner.view(seat.id), moment) ?? 0);
  }

  #plan(seat: Seat, delay: Ms, move?: Move): void {
    seat.due = { at: this.#now + delay, lot: this.#lots.fraction(), ...(move && { move }) };
  }

  /** Whoever was waiting for news looks again, if there is any for them. */
  #change<Result>(action: (step: MatchStep) => Result): Result {
    const step = this.#step();
    const result = action(step);
    this.runner.settle(step);
    for (const seat of this.#seats) if (!seat.due && isNewsFor(seat.id, step.effects)) this.#plan(seat, 0);
    return result;
  }

  #step(): MatchStep {
    return { now: this.#now, random: this.#random, effects: new Effects() };
  }
}

function isNewsFor(seat: PlayerId, { viewChanged, viewChangedFor, notices }: Effects): boolean {
  return viewChanged || viewChangedFor.includes(seat) || notices.some(({ to }) => isAmong(to, seat));
}
