import type { Ms } from '@oscurilandia/core';
import type { Answer, Effects, NodeId, Room } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { Airspace } from './airspace.ts';
import { Alarm } from './alarm.ts';
import { BotDriver, type Move } from './bot-driver.ts';
import { Gallery } from './gallery.ts';
import { contain, type Node } from './node.ts';
import { nodesOf, presenceCorrections } from './presence.ts';
import { type LogListener, RoomLog } from './room-log.ts';
import { UNAVAILABLE } from './tickets.ts';
import type { Broadcaster, Visitor } from './visitor.ts';

/** A room that someone on this node is in: its log, and everything that acts on what the log says. */
export class LiveRoom implements LogListener {
  readonly log: RoomLog;
  /** From the moment they knock, so that a room is never unloaded under someone who is on the way in. */
  readonly visitors = new Set<Visitor>();
  /** Resolves to false if there is no such room. */
  readonly opening: Promise<boolean>;
  readonly #node: Node;
  readonly #gallery: Gallery;
  readonly #alarm: Alarm;
  readonly #bots: BotDriver;
  readonly #airspace: Airspace;
  readonly #onEmpty: () => void;
  #isOpening = true;
  #isCorrecting = false;
  #movesInFlight = 0;

  constructor(code: string, node: Node, broadcaster: Broadcaster, onEmpty: () => void) {
    this.log = new RoomLog(code, node, this);
    this.#node = node;
    this.#gallery = new Gallery(this.log, node, broadcaster);
    this.#alarm = new Alarm(this.log, node);
    this.#bots = new BotDriver(this.log, node, (move) => this.launch(move, 0));
    this.#airspace = new Airspace(node);
    this.#onEmpty = onEmpty;
    this.opening = this.#open();
  }

  /** For a visitor who has been let in, and can now be spoken to. */
  welcome(visitor: Visitor): void {
    if (!this.log.isCurrent) {
      visitor.disconnect();
      return;
    }
    this.#gallery.add(visitor);
    this.#dismissIfUnseated(visitor);
    void this.#correctPresence();
  }

  part(visitor: Visitor): void {
    this.#gallery.remove(visitor);
    if (this.visitors.delete(visitor)) void this.#correctPresence();
  }

  stateFor(visitor: Visitor): State | undefined {
    return this.log.isCurrent ? this.#gallery.stateFor(visitor) : undefined;
  }

  /** Holds a move for its flight, less the time that the network takes, so that it is as long for everyone. */
  launch(move: Move, refund: Ms): Promise<Answer> {
    const { room } = this.log;
    const flight = room.flightOf(move.move);
    if (flight === 0) return this.log.submit(move);
    this.#movesInFlight++;
    return new Promise((resolve) =>
      this.#airspace.hold(Math.max(0, flight - refund), () => resolve(this.#land(move, room))),
    );
  }

  /** Called every few seconds, with the living nodes if the store has just named them. */
  async tend(living: NodeId[] | undefined): Promise<void> {
    this.log.tend();
    if (living) await this.#buryNodes(living);
    await this.#correctPresence();
  }

  async close(): Promise<void> {
    this.#alarm.stop();
    this.#bots.stop();
    this.#gallery.close();
    await this.log.close();
  }

  applied(effects: Effects): void {
    contain(this.#node, this.log.code, () => {
      this.#alarm.review();
      this.#gallery.hear(effects);
      if (effects.roomChanged) for (const visitor of this.visitors) this.#dismissIfUnseated(visitor);
      this.#bots.review(effects);
    });
  }

  reloaded(): void {
    contain(this.#node, this.log.code, () => {
      this.#alarm.review();
      this.#gallery.retell();
      for (const visitor of this.visitors) this.#dismissIfUnseated(visitor);
      this.#bots.review({ viewChanged: true });
    });
    void this.#correctPresence();
  }

  vanished(): void {
    for (const visitor of this.visitors) visitor.disconnect();
    void this.#correctPresence();
  }

  async #land(move: Move, takenOn: Room): Promise<Answer> {
    // A move that was taken on a copy since found stale may be a repeat, too old for the room to know its id.
    const answer = this.log.room === takenOn ? await this.log.submit(move) : UNAVAILABLE;
    if (--this.#movesInFlight === 0 && this.visitors.size === 0) void this.#correctPresence();
    return answer;
  }

  async #open(): Promise<boolean> {
    try {
      const exists = await this.log.open();
      // Before anyone comes in, so that the time for which a server was down is not taken for time played.
      if (exists && nodesOf(this.log.room).length > 0) {
        await this.#buryNodes(await this.#node.store.heartbeat(this.#node.id));
      }
      return exists;
    } finally {
      this.#isOpening = false;
      if (this.visitors.size === 0) void this.#correctPresence();
    }
  }

  /** A killed node says no goodbyes, so whoever sees its heartbeat lapse says them for it. */
  async #buryNodes(living: NodeId[]): Promise<void> {
    if (!this.log.isCurrent) return;
    const gone = nodesOf(this.log.room).filter((node) => !living.includes(node));
    await Promise.all(gone.map((node) => this.log.submit({ type: 'node-gone', node })));
  }

  async #correctPresence(): Promise<void> {
    // Unloading a copy that is only stale would leave those who went meanwhile connected for ever.
    if (this.#isOpening || this.#isCorrecting || !(this.log.isCurrent || this.log.isGone)) return;
    const corrections = this.log.isCurrent ? presenceCorrections(this.log.room, this.#node.id, this.visitors) : [];
    if (corrections.length === 0) {
      if (this.visitors.size === 0 && this.#movesInFlight === 0) this.#onEmpty();
      return;
    }
    this.#isCorrecting = true;
    const answers = await Promise.all(corrections.map((entry) => this.log.submit(entry)));
    this.#isCorrecting = false;
    // People may have come or gone meanwhile. After a failure, the next `tend` tries again.
    if (answers.every(({ ok }) => ok)) await this.#correctPresence();
  }

  #dismissIfUnseated(visitor: Visitor): void {
    if (visitor.seat === null) return;
    const status = this.log.room.seating.byId(visitor.seat)?.status ?? 'left';
    if (status !== 'seated') visitor.disconnect(status);
  }
}
