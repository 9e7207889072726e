import * as v from 'valibot';
import { BotScheduler, type BotScript, scriptFor } from './bot-scheduler.ts';
import { flightLeft } from './flight.ts';
import type { BotLevel, Game, GameTypes, Match, Ms, Notice, Played, PlayerId } from './game.ts';
import { Random } from './random.ts';
import { Effects, type MatchStep } from './room/effects.ts';
import { MatchRunner } from './room/match-runner.ts';

export interface ScriptedSeat<T extends GameTypes> extends BotScript<T> {
  /** The round trip to the server. */
  pingMs?: Ms;
  team?: number;
}

export type BotMatchStep<T extends GameTypes> =
  /** `view` is the one that the move was planned from. */
  | { type: 'move'; player: PlayerId; command: T['command']; view: T['view']; played: Played<T>; now: Ms }
  | { type: 'deadline'; notices: Notice<T>[]; now: Ms };

interface Timer<T extends GameTypes> {
  at: Ms;
  /** Gives a step if it played one. */
  action(): BotMatchStep<T> | undefined;
}

/**
 * A match between bots on a simulated clock, for benchmarks and tests. The players are `p1`, `p2` and so on.
 * A seat with a ping sees each view half a trip late, and its move takes the other half to arrive.
 */
export class BotMatch<T extends GameTypes> {
  readonly #runner: MatchRunner<T>;
  readonly #seats: Map<PlayerId, ScriptedSeat<T>>;
  readonly #random: Random;
  readonly #bots: BotScheduler<T>;
  /** Earliest first. */
  #timers: Timer<T>[] = [];
  #now: Ms = 0;
  #board = 0;

  constructor(game: Game<T>, seats: (BotLevel | ScriptedSeat<T>)[], seed: string | number, options: object = {}) {
    const scripts = seats.map((seat): ScriptedSeat<T> => (typeof seat === 'string' ? scriptFor(game, seat) : seat));
    this.#seats = new Map(scripts.map((script, index) => [`p${index + 1}`, script]));
    this.#random = new Random(seed);
    const loadout = v.parse(game.loadout, {});
    const players = [...this.#seats].map(([id, { team = null }]) => ({ id, team, loadout, isBot: true }));
    const setup = { players, options: v.parse(game.options, options), earlierMatches: 0 };
    this.#runner = MatchRunner.start(game, setup, this.#newStep());
    this.#bots = new BotScheduler<T>({
      view: (seat) => this.#runner.view(seat),
      now: (seat) => this.#now + this.#pingOf(seat) / 2,
      after: (delay, action) => this.#after(delay, () => void action()),
      send: (seat, command, view) => {
        const ping = this.#pingOf(seat);
        this.#after(ping + flightLeft(this.#runner.flightOf(command), ping), () => this.#land(seat, command, view));
      },
    });
  }

  get match(): Match<T> {
    return this.#runner.match;
  }

  set match(match: Match<T>) {
    this.#runner.match = match;
  }

  /** Plays the next move or deadline. Nothing means that the match is over, or stuck. */
  step(): BotMatchStep<T> | undefined {
    if (this.match.isOver()) return undefined;
    if (this.match.boardsDealt() !== this.#board) this.#beginBoard();
    // The caller may have changed the match by hand, which no bot has heard of.
    if (this.#timers.length === 0) this.#bots.hear({ notices: [], viewChanged: true, viewChangedFor: [] });
    const deadline = this.match.deadline();
    for (let [next] = this.#timers; next && (deadline === undefined || next.at < deadline); [next] = this.#timers) {
      this.#timers.shift();
      this.#now = next.at;
      const step = next.action();
      if (step) return step;
    }
    return deadline === undefined ? undefined : this.#expire(deadline);
  }

  /** Steps until the match is over or stuck, or `maxSteps` have been played. */
  run(maxSteps: number): Match<T> {
    for (let steps = 0; steps < maxSteps && this.step(); steps++);
    return this.match;
  }

  /** Does to the match, now, what a room would: lets someone in or out, say. The bots hear of it. */
  steer(action: (runner: MatchRunner<T>, step: MatchStep) => void): void {
    const step = this.#newStep();
    action(this.#runner, step);
    this.#bots.hear(step.effects);
  }

  /** Moves on their way to the last board are dropped, as the room would refuse them. */
  #beginBoard(): void {
    this.#board = this.match.boardsDealt();
    this.#timers = [];
    for (const [seat, script] of this.#seats) this.#bots.begin(seat, script, this.#random);
  }

  #expire(deadline: Ms): BotMatchStep<T> {
    this.#now = Math.max(this.#now, deadline);
    const step = this.#newStep();
    this.#runner.settle(step);
    this.#bots.hear(step.effects);
    return { type: 'deadline', notices: step.effects.notices as Notice<T>[], now: this.#now };
  }

  #land(player: PlayerId, command: T['command'], view: T['view']): BotMatchStep<T> {
    const step = this.#newStep();
    const outcome = this.#runner.play(player, command, step);
    const { notices, viewChanged, viewChangedFor } = step.effects;
    this.#bots.hear(step.effects);
    this.#bots.begin(player, this.#seats.get(player) as ScriptedSeat<T>, this.#random);
    const { ok, ...answer } = outcome;
    const redraw = viewChanged || (viewChangedFor.length > 0 && viewChangedFor);
    const played = ok ? { ok, answer, notices, ...(redraw && { redraw }) } : outcome;
    return { type: 'move', player, command, view, played: played as Played<T>, now: this.#now };
  }

  #after(delay: Ms, action: Timer<T>['action']): () => void {
    const timer = { at: this.#now + delay, action };
    const later = this.#timers.findIndex(({ at }) => at > timer.at);
    this.#timers.splice(later < 0 ? this.#timers.length : later, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  #pingOf(seat: PlayerId): Ms {
    return this.#seats.get(seat)?.pingMs ?? 0;
  }

  #newStep(): MatchStep {
    return { now: this.#now, random: this.#random, effects: new Effects() };
  }
}
