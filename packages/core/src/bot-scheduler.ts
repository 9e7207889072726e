import {
  type BotLevel,
  type BotPlan,
  type Game,
  type GameTypes,
  isAmong,
  type Moment,
  type Ms,
  type PlayerId,
} from './game.ts';
import type { Random } from './random.ts';
import type { Effects } from './room/effects.ts';

/** Also the wait after a refusal, so that a confused bot cannot flood the log. */
const LEAST_AIM_MS: Ms = 50;

/** How one seat is played. See `Game.bot` and `Game.botRest`. */
export interface BotScript<T extends GameTypes> {
  plan(seat: PlayerId, view: T['view'], moment: Moment): BotPlan<T> | undefined;
  rest?(seat: PlayerId, view: T['view'], moment: Moment): Ms;
}

export function scriptFor<T extends GameTypes>(game: Game<T>, level: BotLevel): BotScript<T> {
  return {
    plan: (seat, view, moment) => game.bot?.(seat, view, level, moment),
    ...(game.botRest && { rest: game.botRest }),
  };
}

/** Where bots play: a live room, or a simulation. */
export interface BotWorld<T extends GameTypes> {
  view(seat: PlayerId): T['view'];
  now(seat: PlayerId): Ms;
  /** Never acts before it returns. Gives a way to cancel. */
  after(delay: Ms, action: () => void): () => void;
  send(seat: PlayerId, command: T['command'], plannedFrom: T['view']): void;
}

interface Turn<T extends GameTypes> {
  seat: PlayerId;
  script: BotScript<T>;
  random: Random;
  /** A bot that is `watching` found nothing to do. */
  stage: 'resting' | 'watching' | 'aiming' | 'moved';
  cancel?: () => void;
}

/** Takes each bot through one move: it rests, looks at the view as it is by then, aims, and sends. */
export class BotScheduler<T extends GameTypes = GameTypes> {
  readonly #world: BotWorld<T>;
  readonly #turns = new Map<PlayerId, Turn<T>>();

  constructor(world: BotWorld<T>) {
    this.#world = world;
  }

  /** For a new board, and each time that the seat's move has been answered. */
  begin(seat: PlayerId, script: BotScript<T>, random: Random): void {
    const turn: Turn<T> = { seat, script, random, stage: 'resting' };
    this.drop(seat);
    this.#turns.set(seat, turn);
    this.#wait(turn, 'resting', 0, () => {
      const rest = script.rest?.(seat, this.#world.view(seat), this.#momentOf(turn)) ?? 0;
      if (rest > 0) this.#lookAfter(turn, rest);
      else this.#look(turn);
    });
  }

  /** A bot that is watching looks again at any news for it. One that is aiming does so only if its view is redrawn. */
  hear({ notices, viewChanged, viewChangedFor }: Pick<Effects, 'notices' | 'viewChanged' | 'viewChangedFor'>): void {
    for (const turn of this.#turns.values()) {
      const { seat, stage } = turn;
      if (stage === 'resting' || stage === 'moved') continue;
      const isRedrawn = viewChanged || viewChangedFor.includes(seat);
      if (isRedrawn || (stage === 'watching' && notices.some(({ to }) => isAmong(to, seat)))) this.#lookAfter(turn, 0);
    }
  }

  drop(seat: PlayerId): void {
    this.#turns.get(seat)?.cancel?.();
    this.#turns.delete(seat);
  }

  #lookAfter(turn: Turn<T>, delay: Ms): void {
    turn.cancel?.();
    this.#wait(turn, 'resting', delay, () => this.#look(turn));
  }

  #look(turn: Turn<T>): void {
    const view = this.#world.view(turn.seat);
    const plan = turn.script.plan(turn.seat, view, this.#momentOf(turn));
    if (!plan) return;
    this.#wait(turn, 'aiming', Math.max(LEAST_AIM_MS, plan.afterMs), () => {
      turn.stage = 'moved';
      this.#world.send(turn.seat, plan.command, view);
    });
  }

  /** If what comes next throws, the bot is left watching. */
  #wait(turn: Turn<T>, stage: Turn<T>['stage'], delay: Ms, next: () => void): void {
    turn.stage = stage;
    turn.cancel = this.#world.after(delay, () => {
      turn.stage = 'watching';
      next();
    });
  }

  #momentOf({ seat, random }: Turn<T>): Moment {
    return { now: this.#world.now(seat), random };
  }
}
