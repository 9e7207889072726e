import type { Ms, PlayerId } from '@oscurilandia/core';
import { awardsOf, type Effects, type Entry, flightLeft, type NodeId, upgradeResult } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { Cancel } from '../clock.ts';
import { Alarm } from './alarm.ts';
import { Audience } from './audience.ts';
import type { Backlog } from './fair-queue.ts';
import { Flights, type Move } from './flights.ts';
import { LiveBots } from './live-bots.ts';
import { contain, type Node } from './node.ts';
import { type Reply, UNAVAILABLE } from './pending-entries.ts';
import { presenceCorrections } from './presence.ts';
import { RoomCosts } from './room-costs.ts';
import { type LogListener, RoomLog } from './room-log.ts';
import type { Visitor } from './visitor.ts';

export type Command = Extract<Entry, { type: 'command' }>;

/**
 * Writing to sockets is most of a server's work, and spectators have nothing to race for. So a lone projector is told
 * almost at once, and a crowd twice a second.
 */
function paceFor(spectators: number): Ms {
  return Math.min(500, 50 + 3 * spectators);
}

/** A room that someone on this node is in: its log, and everything that acts on what the log says. */
export class LiveRoom implements LogListener {
  readonly log: RoomLog;
  /** From their handshake on, so that a room is never unloaded under someone who is on the way in. */
  readonly visitors = new Set<Visitor>();
  /** Resolves to false if there is no such room. */
  readonly opening: Promise<boolean>;
  /** For what visitors ask to be sent. */
  readonly requests: Backlog;
  readonly #node: Node;
  readonly #costs: RoomCosts;
  readonly #audiences: { players?: Audience | undefined; spectators?: Audience | undefined } = {};
  readonly #alarm: Alarm;
  readonly #bots: LiveBots;
  readonly #flights: Flights;
  readonly #onEmpty: () => void;
  #cancelTelling: Cancel | undefined;
  #isOpening = true;
  #isCorrecting = false;
  #movesInFlight = 0;

  constructor(code: string, address: string, node: Node, onEmpty: () => void) {
    this.#costs = new RoomCosts(code, address, node.budgets);
    this.requests = this.#costs.newBacklog();
    this.log = new RoomLog(code, node, this.#costs, this);
    this.#node = node;
    this.#alarm = new Alarm(this.log, node);
    const botBacklog = this.#costs.newBacklog({ isBackground: true });
    this.#bots = new LiveBots(this.log, node, botBacklog, (move, reply) => this.launch(move, 0, reply));
    this.#flights = new Flights(node);
    this.#onEmpty = onEmpty;
    this.opening = this.#open();
  }

  /** For a visitor who has been let in, and can now be spoken to. */
  welcome(visitor: Visitor): void {
    this.#inTurn(() => {
      if (!this.log.isCurrent) visitor.disconnect();
      else if (this.visitors.has(visitor) && this.#confirmSeat(visitor)) {
        const group = groupOf(visitor);
        this.#audiences[group] ??= new Audience(this.log);
        this.#audiences[group].add(visitor);
        this.#dismissIfUnseated(visitor);
        void this.#correctPresence();
      }
    });
  }

  part(visitor: Visitor): void {
    const group = groupOf(visitor);
    this.#audiences[group]?.visitors.delete(visitor);
    if (this.#audiences[group]?.visitors.size === 0) this.#audiences[group] = undefined;
    if (this.visitors.delete(visitor)) void this.#correctPresence();
  }

  stateFor(visitor: Visitor): State | undefined {
    return this.log.isCurrent ? this.#audiences[groupOf(visitor)]?.stateFor(visitor) : undefined;
  }

  noteSender(seat: PlayerId, address: string): void {
    this.#costs.noteSender(seat, address);
  }

  /** Holds a move for its flight, and then appends it. */
  launch(move: Move, roundTrip: Ms, reply: Reply): void {
    const { room } = this.log;
    const flight = room.flightOf(move.move);
    if (flight === 0) {
      this.log.send(move, reply);
      return;
    }
    this.#movesInFlight++;
    const landed: Reply = (answer) => {
      reply(answer);
      if (--this.#movesInFlight === 0 && this.visitors.size === 0) void this.#correctPresence();
    };
    this.#flights.hold(flightLeft(flight, roundTrip), () => {
      // A move that was taken on a copy since found stale may be a repeat, too old for the room to know its id.
      if (this.log.room === room) this.log.send(move, landed);
      else landed(UNAVAILABLE);
    });
  }

  command(entry: Command, address: string, reply: Reply): void {
    if (entry.command.type === 'start' && entry.seat === this.log.room.host) this.#costs.moveTo(address);
    if (entry.command.type === 'discard') void this.#discard(entry, entry.command.match, reply);
    else this.log.send(entry, reply);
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
    this.#cancelTelling?.();
    const saving = this.log.close();
    this.#costs.close();
    await saving;
  }

  applied(effects: Effects): void {
    contain(this.#node, this.log.code, () => {
      this.#alarm.review();
      if (effects.roomChanged) for (const visitor of this.visitors) this.#confirmSeat(visitor);
      this.#tell(effects);
      if (effects.roomChanged) for (const visitor of this.visitors) this.#dismissIfUnseated(visitor);
      this.#bots.review(effects);
    });
  }

  reloaded(): void {
    contain(this.#node, this.log.code, () => {
      this.#alarm.review();
      for (const visitor of this.visitors) this.#confirmSeat(visitor);
      this.#audiences.players?.retell();
      this.#audiences.spectators?.retell();
      for (const visitor of this.visitors) this.#dismissIfUnseated(visitor);
      this.#bots.stop();
      this.#bots.review();
    });
    void this.#correctPresence();
  }

  vanished(): void {
    for (const visitor of this.visitors) visitor.disconnect();
    void this.#correctPresence();
  }

  /** What a match gave is in the archive, which the room cannot read. */
  async #discard(entry: Command, match: number, reply: Reply): Promise<void> {
    try {
      const body = await this.#node.store.record(this.log.code, 'result', `${match}`);
      this.log.send(body ? { ...entry, awards: awardsOf(upgradeResult(JSON.parse(body))) } : entry, reply);
    } catch {
      reply(UNAVAILABLE);
    }
  }

  #inTurn(work: () => void): void {
    this.#node.queue.run(this.requests, () => contain(this.#node, this.log.code, work));
  }

  #tell(effects: Effects): void {
    const { players, spectators } = this.#audiences;
    players?.hear(effects);
    players?.tell();
    if (!spectators) return;
    spectators.hear(effects);
    this.#cancelTelling ??= this.#node.clock.after(paceFor(spectators.visitors.size), () => {
      this.#cancelTelling = undefined;
      this.#inTurn(() => this.#audiences.spectators?.tell());
    });
  }

  async #open(): Promise<boolean> {
    try {
      const exists = await this.log.open();
      // Before anyone comes in, so that the time for which a server was down is not taken for time played.
      if (exists && this.log.room.nodes().length > 0) {
        await this.#buryNodes(await this.log.partition.heartbeat(this.#node.id));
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
    const gone = this.log.room.nodes().filter((node) => !living.includes(node));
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

  /** A seat can be handed over. A failover can also lose an arrival, whose maker then has to join again. */
  #confirmSeat(visitor: Visitor): boolean {
    const { seat, tokenHash } = visitor;
    if (seat === null || tokenHash === null || this.log.room.seatOf(tokenHash) === seat) return true;
    visitor.seat = null;
    this.#audiences.players?.visitors.delete(visitor);
    visitor.disconnect(this.log.room.hasMoved(seat) ? 'moved' : undefined);
    return false;
  }

  #dismissIfUnseated(visitor: Visitor): void {
    if (visitor.seat === null) return;
    const status = this.log.room.statusOf(visitor.seat);
    if (status !== 'seated') visitor.disconnect(status);
  }
}

function groupOf({ entrance }: Visitor): 'players' | 'spectators' {
  return entrance === 'seat' ? 'players' : 'spectators';
}
