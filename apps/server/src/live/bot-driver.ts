import { createHash } from 'node:crypto';
import { type BotLevel, type GameTypes, type Ms, type PlayerId, Random } from '@oscurilandia/core';
import type { Answer, Effects, Entry, Seat } from '@oscurilandia/core/room';
import type { Cancel } from '../clock.ts';
import type { Node } from './node.ts';
import type { RoomLog } from './room-log.ts';

/** Also the wait after a refusal, so that a confused bot cannot flood the log. */
const LEAST_WAIT_MS: Ms = 50;

export type Move = Extract<Entry, { type: 'move' }> & { move: GameTypes['command'] };

interface Intent {
  /** The same on every node, so that when two of them move for a bot, the second does nothing. */
  id: string;
  /** Absent once the move is on its way. */
  cancel?: Cancel;
}

/** Moves for a room's bots. They are shown the view that a player gets, and their moves fly like anyone's. */
export class BotDriver {
  readonly #log: RoomLog;
  readonly #node: Node;
  readonly #launch: (move: Move) => Promise<Answer>;
  readonly #intents = new Map<PlayerId, Intent>();

  constructor(log: RoomLog, node: Node, launch: (move: Move) => Promise<Answer>) {
    this.#log = log;
    this.#node = node;
    this.#launch = launch;
  }

  review({ viewChanged }: Pick<Effects, 'viewChanged'>): void {
    const { seating, matches, clock } = this.#log.room;
    if (!clock.state.running) {
      this.stop();
      return;
    }
    for (const seat of seating.state.seats) {
      if (seat.bot === null || !matches.running?.has(seat.id)) continue;
      const id = `${matches.deal}.${seat.answered}`;
      const intent = this.#intents.get(seat.id);
      if (intent?.id !== id || (viewChanged && intent.cancel)) this.#think(seat, seat.bot, id);
    }
  }

  stop(): void {
    for (const seat of this.#intents.keys()) this.#forget(seat);
  }

  #think(seat: Seat, level: BotLevel, id: string): void {
    const { matches, clock } = this.#log.room;
    const { game, deal } = this.#log.room;
    this.#forget(seat.id);
    // If each node drew its own wait, the shortest would win, and more nodes would make faster bots.
    const seed = createHash('sha256').update(`${this.#log.lastSeed}/${seat.id}`).digest('hex');
    const moment = { now: clock.read(this.#node.store.now()), random: new Random(seed) };
    const plan = game.bot?.(seat.id, matches.running?.match.view(seat.id), level, moment);
    if (!plan) return;
    const act = async (): Promise<void> => {
      const launched = { id };
      this.#intents.set(seat.id, launched);
      try {
        await this.#launch({ type: 'move', seat: seat.id, id, deal, move: plan.command });
      } catch (err) {
        this.#node.logger.error({ room: this.#log.code, err }, 'A bot could not move');
      }
      // Still there if the store failed. The next entry, a tick at the latest, makes the bot think again.
      if (this.#intents.get(seat.id) === launched) this.#forget(seat.id);
    };
    this.#intents.set(seat.id, { id, cancel: this.#node.clock.after(Math.max(LEAST_WAIT_MS, plan.afterMs), act) });
  }

  #forget(seat: PlayerId): void {
    this.#intents.get(seat)?.cancel?.();
    this.#intents.delete(seat);
  }
}
