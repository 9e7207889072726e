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
  place?: 'tour';
}

/** What the rooms of one run have seen. Times run from the tap. */
export interface Tally {
  landed: number;
  refused: number;
  toThrower: Ms[];
  /** Of a hit, or an egg that makes a clue public. */
  newsToOthers: Ms[];
  /** To the last who came, and so the last to be written to. */
  toSpectator: Ms[];
}

export function emptyTally(): Tally {
  return { landed: 0, refused: 0, toThrower: [], newsToOthers: [], toSpectator: [] };
}

interface Plaza {
  opensAt: number;
  ground: Cell[];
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
  /** By `row column`. */
  readonly #tappedAt = new Map<string, number>();
  readonly #timers: NodeJS.Timeout[] = [];
  /** This deal's, by their first player, and then by seat. */
  readonly #plazas = new Map<PlayerId | undefined, Plaza>();
  readonly #plazaOf: Plaza[] = [];
  #deal = 0;
  #isPlaying = false;
  #starting: NodeJS.Timeout | undefined;

  private constructor(shape: RoomShape, hasRules: boolean) {
    this.#shape = shape;
    this.#hasRules = hasRules;
    const ground = allCells({ rows: shape.size, columns: shape.size });
    if (!hasRules) this.#plazaOf = Array(shape.players).fill({ opensAt: 0, ground, targets: [] });
  }

  static async open(subject: Subject, shape: RoomShape, port = subject.port): Promise<BusyRoom> {
    const room = new BusyRoom(shape, subject.hasRules);
    const { mode, size, place } = shape;
    room.code = await subject.createRoom({ mode, size, place, reloadMs: 500, flightMs: FLIGHT_MS });
    for (let seat = 0; seat < shape.players + shape.spectators; seat++) {
      const watch = seat >= shape.players;
      const auth = { room: room.code, token: randomUUID(), name: `Player ${seat + 1}`, watch };
      const client =
        subject.kind === 'colyseus'
          ? new ColyseusClient(port, auth)
          : new LeanClient(port, auth, room.#listenerAt(seat));
      room.clients.push(client);
      await client.connected;
    }
    return room;
  }

  /** Players begin within `spreadMs`, so that rooms do not end their rounds in step. */
  start(spreadMs: Ms): void {
    if (this.#hasRules) this.#starting = setTimeout(() => this.#steer('start'), randomInt(spreadMs));
    this.#beginThrowing();
  }

  /** Stops the match's clock too. Resolves when the server has answered all that came before. */
  async pause(): Promise<void> {
    if (!this.#isPlaying) return;
    this.rest();
    await this.#steer('pause');
  }

  resume(): void {
    if (this.#isPlaying) return;
    if (this.#hasRules) void this.#steer(this.#deal === 0 ? 'start' : 'resume');
    this.#beginThrowing();
  }

  rest(): void {
    this.#isPlaying = false;
    for (const timer of [this.#starting, ...this.#timers]) clearTimeout(timer);
  }

  close(): void {
    this.rest();
    for (const client of this.clients) client.close();
  }

  /** A server without rules answers it as it would a throw. */
  #steer(type: 'start' | 'pause' | 'resume'): Promise<unknown> {
    return new Promise((resolve) => this.clients[0]?.send({ type }, resolve));
  }

  #beginThrowing(): void {
    this.#isPlaying = true;
    for (let seat = 0; seat < this.#shape.players; seat++) this.#keepThrowing(seat, randomInt(THROW_EVERY_MS));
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
    if (plaza.targets.length === 0) plaza.targets = [...plaza.ground];
    const [cell] = plaza.targets.splice(randomInt(plaza.targets.length), 1) as [Cell];
    this.#tappedAt.set(`${cell.row} ${cell.column}`, tappedAt);
    this.clients[seat]?.send({ type: 'throw', deal: this.#deal, ...cell }, ({ ok }) => {
      this.tally[ok ? 'landed' : 'refused']++;
      if (ok) this.tally.toThrower.push(performance.now() - tappedAt);
      else plaza.targets.push(cell);
    });
  }

  #listenerAt(seat: number): ((name: string, payload: unknown) => void) | undefined {
    const { players, spectators } = this.#shape;
    if (seat < players) return (name, payload) => this.#hear(seat, name, payload);
    return seat === players + spectators - 1 ? (name, payload) => this.#watch(name, payload) : undefined;
  }

  #time(times: Ms[], row: number, column: number): void {
    const tappedAt = this.#tappedAt.get(`${row} ${column}`);
    if (tappedAt) times.push(performance.now() - tappedAt);
  }

  /** The baseline's event is `throw`. */
  #watch(name: string, payload: unknown): void {
    const { toSpectator } = this.tally;
    if (name === 'throw') this.#time(toSpectator, (payload as Cell).row, (payload as Cell).column);
    if (name !== 'update') return;
    for (const [, row, column] of (payload as Update)[1] as Landing[]) this.#time(toSpectator, row, column);
  }

  #hear(seat: number, name: string, payload: unknown): void {
    if (name === 'state') this.#follow(seat, payload as State<EggsView>);
    if (name !== 'update') return;
    const [, landings, changes] = payload as Update;
    for (const [thrower, row, column, hit, news] of landings as Landing[]) {
      if (thrower !== this.#ids[seat] && (hit || news)) this.#time(this.tally.newsToOthers, row, column);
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
    const plaza = this.#plazas.get(view.plaza[0]) ?? { opensAt, ground: groundOf(view.board), targets: [] };
    this.#plazas.set(view.plaza[0], plaza);
    this.#plazaOf[seat] = plaza;
  }
}

function groundOf(board: string[]): Cell[] {
  return board.flatMap((line, row) => [...line].flatMap((mark, column) => (mark === '#' ? [] : [{ row, column }])));
}
