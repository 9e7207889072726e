import { createHash } from 'node:crypto';
import { type GameTypes, type Ms, type PlayerId, Random } from '@oscurilandia/core';
import { BotScheduler, type Effects, scriptFor } from '@oscurilandia/core/room';
import type { Cancel } from '../clock.ts';
import type { Backlog } from './fair-queue.ts';
import type { Move } from './flights.ts';
import { contain, type Node } from './node.ts';
import type { Reply } from './pending-entries.ts';
import type { RoomLog } from './room-log.ts';

/** Puts a room's bots on the server's clock. They get a player's view, and their moves fly like anyone's. */
export class LiveBots {
  readonly #log: RoomLog;
  readonly #node: Node;
  readonly #backlog: Backlog;
  readonly #launch: (move: Move, reply: Reply) => void;
  readonly #scheduler: BotScheduler;
  /** Each bot's next move. Its id is the same on every node, so when two move for one bot, the second does nothing. */
  readonly #next = new Map<PlayerId, { id: string; deal: number }>();

  constructor(log: RoomLog, node: Node, backlog: Backlog, launch: (move: Move, reply: Reply) => void) {
    this.#log = log;
    this.#node = node;
    this.#backlog = backlog;
    this.#launch = launch;
    this.#scheduler = new BotScheduler({
      view: (seat) => log.room.viewFor(seat),
      now: () => log.room.matchTime(log.partition.now()),
      after: (delay, action) => this.#after(delay, action),
      send: (seat, command) => this.#send(seat, command),
    });
  }

  review(effects?: Effects): void {
    const { room, lastSeed } = this.#log;
    const bots = room.isClockRunning ? room.bots() : [];
    for (const seat of this.#next.keys()) if (!bots.some(({ id }) => id === seat)) this.#drop(seat);
    if (effects) this.#scheduler.hear(effects);
    for (const { id: seat, level, answered } of bots) {
      const id = `${room.deal}.${answered}`;
      if (this.#next.get(seat)?.id === id) continue;
      this.#next.set(seat, { id, deal: room.deal });
      // If each node drew its own waits, the shortest would win, and more nodes would make faster bots.
      const seed = createHash('sha256').update(`${lastSeed}/${seat}`).digest('hex');
      this.#scheduler.begin(seat, scriptFor(room.game, level), new Random(seed));
    }
  }

  stop(): void {
    for (const seat of this.#next.keys()) this.#drop(seat);
  }

  /** On a busy node, bots think when their backlog's turn comes, and so play more slowly. */
  #after(delay: Ms, action: () => void): Cancel {
    let isWanted = true;
    const act = (): void => {
      if (isWanted && this.#log.isCurrent) contain(this.#node, this.#log.code, action);
    };
    const cancel = this.#node.clock.after(delay, () => this.#node.queue.run(this.#backlog, act));
    return () => {
      isWanted = false;
      cancel();
    };
  }

  #send(seat: PlayerId, move: GameTypes['command']): void {
    const next = this.#next.get(seat);
    if (!next) return;
    this.#launch({ type: 'move', seat, ...next, move }, () => {
      // Still there if the store failed. The next entry, a tick at the latest, starts the bot again.
      if (this.#next.get(seat) === next) this.#drop(seat);
    });
  }

  #drop(seat: PlayerId): void {
    this.#scheduler.drop(seat);
    this.#next.delete(seat);
  }
}
