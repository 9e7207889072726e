import { randomInt, randomUUID } from 'node:crypto';
import { allCells, type Cell, type Ms, type PlayerId } from '@oscurilandia/core';
import type { EggsView, Landing, PlazaSize } from '@oscurilandia/core/games/eggs';
import type { State, Update } from '@oscurilandia/protocol';
import { ColyseusClient } from './colyseus-client.ts';
import { type Client, LeanClient } from './lean-client.ts';
import type { Subject } from './subject.ts';

export const FLIGHT_MS: Ms = 400;
const THROW_EVERY_MS: Ms = 1000;
/** A timer can fire a little early, and must not then be set for the same moment again. */
const EARLY_TIMER_MS: Ms = 100;
const NEVER = Number.POSITIVE_INFINITY;

export interface RoomShape {
  mode: 'classic' | 'clues';
  players: number;
  spectators: number;
  size: PlazaSize;
}

/** What the rooms of one run have seen. Times run from the tap. */
export interface Tally {
  landed: number;
  refused: number;
  toThrower: Ms[];
  /** Of a hit, or an egg that makes a clue public. */
  newsToOthers: Ms[];
  missToOthers: Ms[];
}

export function emptyTally(): Tally {
  return { landed: 0, refused: 0, toThrower: [], newsToOthers: [], missToOthers: [] };
}

interface Plaza {
  opensAt: number;
  /** The cells that nobody has aimed at. */
  targets: Cell[];
}

/** A room whose players each throw once a second, at a cell that nobody has tried, match after match. */
export class BusyRoom {
  readonly clients: Client[] = [];
  code = '';
  tally = emptyTally();
  readonly #shape: RoomShape;
  readonly #hasRules: boolean;
  readonly #ids: PlayerId[] = [];
  readonly #tappedAt = new Map<PlayerId, number>();
  readonly #timers: NodeJS.Timeout[] = [];
  /** This deal's, by their first player, and then by seat. */
  readonly #plazas = new Map<PlayerId | undefined, Plaza>();
  readonly #plazaOf: Plaza[] = [];
  #deal = 0;

  private constructor(shape: RoomShape, hasRules: boolean) {
    this.#shape = shape;
    this.#hasRules = hasRules;
    if (!hasRules) this.#plazaOf = Array(shape.players).fill({ opensAt: 0, targets: [] });
  }

  static async open(subject: Subject, shape: RoomShape, port = subject.port): Promise<BusyRoom> {
    const room = new BusyRoom(shape, subject.kind === 'oscurilandia');
    room.code = await subject.createRoom({ mode: shape.mode, reloadMs: 500, flightMs: FLIGHT_MS, size: shape.size });
    for (let seat = 0; seat < shape.players + shape.spectators; seat++) {
      const watch = seat >= shape.players;
      const auth = { room: room.code, token: randomUUID(), name: `Player ${seat + 1}`, watch };
      const client =
        subject.kind === 'colyseus'
          ? new ColyseusClient(port, auth)
          : new LeanClient(port, auth, watch ? undefined : (name, payload) => room.#hear(seat, name, payload));
      room.clients.push(client);
      await client.connected;
    }
    return room;
  }

  /** Players begin within `spreadMs`, so that rooms do not end their rounds in step. */
  start(spreadMs: Ms): void {
    if (this.#hasRules) setTimeout(() => this.clients[0]?.send({ type: 'start' }), randomInt(spreadMs));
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
    const plaza = this.#plazaOf[seat];
    if (!plaza || tappedAt < plaza.opensAt) return;
    if (plaza.targets.length === 0) plaza.targets = allCells({ rows: this.#shape.size, columns: this.#shape.size });
    const [cell] = plaza.targets.splice(randomInt(plaza.targets.length), 1);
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
    for (const [thrower, , , hit, news] of landings as Landing[]) {
      const tappedAt = thrower === this.#ids[seat] ? undefined : this.#tappedAt.get(thrower);
      if (tappedAt) this.tally[hit || news ? 'newsToOthers' : 'missToOthers'].push(performance.now() - tappedAt);
    }
    const view = changes?.view as EggsView | undefined;
    const plaza = this.#plazaOf[seat];
    if (plaza && view?.endedAt) plaza.opensAt = NEVER;
    if (seat === 0 && view?.report) this.clients[0]?.send({ type: 'next' });
  }

  #follow(seat: number, { you, phase, deal, view, now }: State<EggsView>): void {
    this.#ids[seat] = you ?? '';
    if (seat === 0 && phase === 'finished') this.clients[0]?.send({ type: 'start' });
    if (!view || deal < this.#deal) return;
    if (deal > this.#deal) this.#plazas.clear();
    this.#deal = deal;
    // Early by half of a flight, so that the countdown keeps as little of the load away as it can.
    const opensAt = performance.now() + view.opensAt - now - FLIGHT_MS / 2;
    const plaza = this.#plazas.get(view.plaza[0]) ?? { opensAt, targets: [] };
    this.#plazas.set(view.plaza[0], plaza);
    this.#plazaOf[seat] = plaza;
  }
}
