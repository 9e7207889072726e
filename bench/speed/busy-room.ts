import { randomInt, randomUUID } from 'node:crypto';
import { allCells, type Cell, type Ms, type PlayerId } from '@oscurilandia/core';
import type { EggsView, Landing, PlazaSize } from '@oscurilandia/core/games/eggs';
import type { State, Update } from '@oscurilandia/protocol';
import { LeanClient } from './lean-client.ts';
import type { Subject } from './subject.ts';

export const FLIGHT_MS: Ms = 400;
const THROW_EVERY_MS: Ms = 1000;
/** A timer can fire a little early, and must not then be set for the same moment again. */
const EARLY_TIMER_MS: Ms = 100;

export interface RoomShape {
  players: number;
  spectators: number;
  size: PlazaSize;
  /** Players who never try a cell twice hit four times as often, and end four times as many rounds. */
  aim: 'any cell' | 'clean cells';
}

/** What the rooms of one run have seen. Times run from the tap. */
export interface Tally {
  landed: number;
  refused: number;
  toThrower: Ms[];
  toOthers: Ms[];
}

export function emptyTally(): Tally {
  return { landed: 0, refused: 0, toThrower: [], toOthers: [] };
}

/** A room whose players each throw once a second, at random, match after match. */
export class BusyRoom {
  readonly clients: LeanClient[] = [];
  code = '';
  tally = emptyTally();
  readonly #shape: RoomShape;
  readonly #ids: PlayerId[] = [];
  readonly #tappedAt = new Map<PlayerId, number>();
  readonly #timers: NodeJS.Timeout[] = [];
  #targets: Cell[] = [];
  #deal = 0;
  #opensAt: number;

  private constructor(shape: RoomShape, opensAt: number) {
    this.#shape = shape;
    this.#opensAt = opensAt;
  }

  static async open(subject: Subject, shape: RoomShape, port = subject.port): Promise<BusyRoom> {
    const room = new BusyRoom(shape, subject.kind === 'baseline' ? 0 : Number.POSITIVE_INFINITY);
    const options = { reloadMs: 500, flightMs: FLIGHT_MS, size: shape.size };
    room.code = await subject.createRoom(options);
    for (let seat = 0; seat < shape.players + shape.spectators; seat++) {
      const watch = seat >= shape.players;
      const auth = { room: room.code, token: randomUUID(), name: `Player ${seat + 1}`, watch };
      const client = new LeanClient(port, auth, (name, payload) => watch || room.#hear(seat, name, payload));
      room.clients.push(client);
      await client.connected;
    }
    return room;
  }

  /** Players begin within `spreadMs`, so that rooms do not end their rounds in step. */
  start(spreadMs: Ms): void {
    if (this.#opensAt > 0) setTimeout(() => this.clients[0]?.send({ type: 'start' }), randomInt(spreadMs));
    for (let seat = 0; seat < this.#shape.players; seat++) this.#keepThrowing(seat, randomInt(THROW_EVERY_MS));
  }

  rest(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  close(): void {
    this.rest();
    for (const client of this.clients) client.close();
  }

  /** Always at the same point in the second. An interval would leave players in step after any stall of this process. */
  #keepThrowing(seat: number, phase: Ms): void {
    const wait = THROW_EVERY_MS - ((performance.now() + phase + EARLY_TIMER_MS) % THROW_EVERY_MS) + EARLY_TIMER_MS;
    this.#timers[seat] = setTimeout(() => {
      this.#keepThrowing(seat, phase);
      this.#throw(seat);
    }, wait);
  }

  #throw(seat: number): void {
    const tappedAt = performance.now();
    if (tappedAt < this.#opensAt) return;
    if (this.#targets.length === 0) this.#targets = allCells({ rows: this.#shape.size, columns: this.#shape.size });
    const target = randomInt(this.#targets.length);
    const cell = this.#targets[target];
    if (this.#shape.aim === 'clean cells') this.#targets.splice(target, 1);
    this.#tappedAt.set(this.#ids[seat] ?? '', tappedAt);
    this.clients[seat]?.send({ type: 'throw', deal: this.#deal, ...cell }, ({ ok }) => {
      this.tally[ok ? 'landed' : 'refused']++;
      if (ok) this.tally.toThrower.push(performance.now() - tappedAt);
    });
  }

  #hear(seat: number, name: string, payload: unknown): void {
    if (name === 'state') this.#follow(seat, payload as State<EggsView>);
    if (name !== 'update') return;
    const [, landings, changes] = payload as Update;
    let isOver = Boolean((changes?.view as EggsView | undefined)?.endedAt);
    for (const [thrower, , , hit] of landings as Landing[]) {
      const tappedAt = thrower === this.#ids[seat] ? undefined : this.#tappedAt.get(thrower);
      if (tappedAt !== undefined) this.tally.toOthers.push(performance.now() - tappedAt);
      isOver ||= Boolean(hit?.timing?.endedAt);
    }
    if (seat !== 0 || !isOver) return;
    this.#opensAt = Number.POSITIVE_INFINITY;
    this.clients[0]?.send({ type: 'next' });
  }

  #follow(seat: number, { you, phase, deal, view, now }: State<EggsView>): void {
    this.#ids[seat] = you ?? '';
    if (seat === 0 && phase === 'finished') this.clients[0]?.send({ type: 'start' });
    if (!view || deal === this.#deal) return;
    this.#deal = deal;
    this.#targets = [];
    // Early by half of a flight, so that the countdown keeps as little of the load away as it can.
    this.#opensAt = performance.now() + view.opensAt - now - FLIGHT_MS / 2;
  }
}
