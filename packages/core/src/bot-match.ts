import * as v from 'valibot';
import type { BotLevel, BotPlan, Game, GameTypes, Match, Moment, Ms, Notice, Played, PlayerId } from './game.ts';
import { Random } from './random.ts';

export type BotMatchStep<T extends GameTypes> =
  | { type: 'move'; player: PlayerId; command: T['command']; played: Played<T>; now: Ms }
  | { type: 'deadline'; notices: Notice<T>[]; now: Ms };

interface Pending<T extends GameTypes> {
  player: PlayerId;
  command: T['command'];
  at: Ms;
  board: number;
}

/** A match between bots on a simulated clock, for benchmarks and tests. The players are `p1`, `p2` and so on. */
export class BotMatch<T extends GameTypes> {
  match: Match<T>;
  readonly #game: Game<T>;
  readonly #options: T['options'];
  readonly #levels: Map<PlayerId, BotLevel>;
  readonly #random: Random;
  readonly #pending = new Map<PlayerId, Pending<T>>();
  #now: Ms = 0;

  constructor(game: Game<T>, levels: BotLevel[], seed: string | number, options: object = {}) {
    this.#game = game;
    this.#options = v.parse(game.options, options);
    this.#levels = new Map(levels.map((level, index) => [`p${index + 1}`, level]));
    this.#random = new Random(seed);
    const players = [...this.#levels.keys()].map((id) => ({ id, team: null, loadout: v.parse(game.loadout, {}) }));
    this.match = game.start({ players, options: this.#options, earlierMatches: 0 }, this.#moment());
  }

  /** Plays the next move or deadline. Nothing means that the match is over, or stuck. */
  step(): BotMatchStep<T> | undefined {
    if (this.match.isOver()) return undefined;
    const next = this.#nextMove();
    const deadline = this.match.deadline();
    if (deadline !== undefined && (!next || deadline <= next.at)) {
      this.#now = Math.max(this.#now, deadline);
      return { type: 'deadline', notices: this.match.expire(this.#moment()), now: this.#now };
    }
    if (!next) return undefined;
    this.#now = next.at;
    this.#pending.delete(next.player);
    const played = this.match.play(next.player, next.command, this.#moment());
    return { type: 'move', player: next.player, command: next.command, played, now: this.#now };
  }

  /** Steps until the match is over or stuck, or `maxSteps` have been played. */
  run(maxSteps: number): Match<T> {
    for (let steps = 0; steps < maxSteps && this.step(); steps++);
    return this.match;
  }

  #nextMove(): Pending<T> | undefined {
    const board = this.match.boardsDealt();
    for (const [player, level] of this.#levels) {
      if (this.#pending.get(player)?.board === board) continue;
      const plan = this.#game.bot?.(player, this.match.view(player), level, this.#moment());
      if (plan) this.#pending.set(player, { player, command: plan.command, at: this.#landing(plan), board });
      else this.#pending.delete(player);
    }
    return [...this.#pending.values()].sort((a, b) => a.at - b.at)[0];
  }

  #landing(plan: BotPlan<T>): Ms {
    return this.#now + plan.afterMs + (this.#game.flight?.(plan.command, this.#options) ?? 0);
  }

  #moment(): Moment {
    return { now: this.#now, random: this.#random };
  }
}
