import { type Moment, type Ms, type Notice, type Played, type PlayerId, refuse } from '../../../game.ts';
import { type Cell, type GridSize, isInside, sameCell } from '../../../grid/cell.ts';
import type { Random } from '../../../random.ts';
import { footprint, MODELS } from '../fleet.ts';
import type { Mode } from '../mode.ts';
import { DEFAULT_OPTIONS } from '../pace.ts';
import { CLEAN_CELL_POINTS, isLegalParking, PARKED_KINDS, randomParking } from '../parking.ts';
import { type Heat, noSuchMove, Plaza, type Round, type SavedPlaza } from '../plaza.ts';
import { type SavedTablero, Tablero } from '../tablero.ts';
import type { EggsTypes, HideFields, Hit, Move, Parking, PlazaRecording, PlazaView } from '../types.ts';
import { inventVehicle, type Vehicle, type VehicleCard } from '../vehicle.ts';
import { planHideMove } from './hide-bot.ts';
import { clueAt, type Ground, groundOf, type Lot } from './hide-view.ts';

const PARKING_MS: Ms = 20_000;
const AIMING_MS: Ms = 7000;
/** Long enough to watch a volley land, and to read what it found. */
const LANDING_MS: Ms = 3500;
const VOLLEYS = 7;
/** For up to so many players: the plaza's side and each one's picks, such that about half of the vehicles fall. */
const SCALES = [
  { players: 2, size: 13, picks: 3 },
  { players: 3, size: 15, picks: 3 },
  { players: Number.POSITIVE_INFINITY, size: 15, picks: 2 },
];

interface SavedHide extends SavedPlaza {
  size: number;
  stage: HideFields['stage'];
  volley: number;
  picksAllowed: number;
  ready: PlayerId[];
  parked: Record<PlayerId, Parking[]>;
  picks: Record<PlayerId, Cell[]>;
  /** Empty while players park. */
  lots: [owner: PlayerId | null, vehicles: VehicleCard[]][];
  /** The first egg on each cell. */
  eggs: SavedTablero['eggs'];
  lastVolley: HideFields['lastVolley'];
}

/**
 * Everyone parks two vehicles, then all throw in secret volleys. Each owner's vehicles stand on a `Tablero` of their own,
 * and the plaza is all of those laid over each other.
 */
class Hide extends Plaza<SavedHide> {
  readonly #grid: GridSize;
  #lots: Lot[] = [];
  #ground: Ground | undefined;

  constructor(saved: SavedHide, round: Round) {
    super(saved, round);
    this.#grid = { rows: saved.size, columns: saved.size };
    this.#restoreLots();
  }

  play(player: PlayerId, move: Move): Played<EggsTypes> {
    if (move.type !== 'park' && move.type !== 'aim') return noSuchMove(move);
    if (!this.isOpen) return refuse('round-over');
    if (this.state.stage !== (move.type === 'park' ? 'parking' : 'aiming')) return refuse('wrong-stage');
    return move.type === 'park' ? this.#park(player, move.vehicles) : this.#aim(player, move.cells);
  }

  view(viewer: PlayerId | null): PlazaView {
    const { stage, volley, ready, parked, picks, lastVolley } = this.state;
    const owners = stage === 'parking' ? this.players.length : this.#lots.length;
    this.#ground ??= groundOf(this.#grid, this.#lots, !this.isOpen);
    return {
      ...this.outline(),
      ...this.#ground,
      fleet: { K: owners, C: owners, T: 0 },
      stage,
      volley,
      volleys: VOLLEYS,
      picksAllowed: this.state.picksAllowed,
      ready,
      parked: (viewer !== null && parked[viewer]) || [],
      picks: (viewer !== null && picks[viewer]) || [],
      lastVolley,
    };
  }

  record(): PlazaRecording[] {
    const { size, lots, eggs } = this.state;
    return [
      {
        players: this.players,
        size,
        vehicles: lots.flatMap(([, vehicles]) => vehicles),
        owners: lots.flatMap(([owner, vehicles]) => vehicles.map(() => owner)),
        eggs: eggs.map(([player, row, column, at]) => {
          const clue = clueAt(this.#grid, this.#lots, { row, column });
          return clue === undefined ? [player, row, column, at] : [player, row, column, at, clue];
        }),
      },
    ];
  }

  override isReady(): boolean {
    const isAwaited = (player: PlayerId): boolean =>
      this.round.scoreboard.of(player).status === 'present' && !this.state.ready.includes(player);
    return !this.players.some(isAwaited);
  }

  override expire({ now, random }: Moment): void {
    const { stage, volley } = this.state;
    if (stage === 'parking') this.#fillLots(random);
    if (stage === 'aiming') {
      this.#landVolley(now);
      this.#enter('landing', now + LANDING_MS);
    } else if (volley === VOLLEYS) {
      this.close(now);
    } else {
      if (stage === 'landing') this.state.volley++;
      this.#enter('aiming', now + AIMING_MS);
    }
  }

  override close(now: Ms): void {
    const { scoreboard } = this.round;
    super.close(now);
    this.#enter('over', now);
    // Hiding earns nothing if the host stops the round before anyone has looked.
    if (this.state.eggs.length === 0) return;
    for (const [owner, tablero] of this.#lots) {
      if (owner === null) continue;
      const clean = tablero.carros.flatMap(({ cells }) => cells).filter((cell) => !tablero.firstEggAt(cell)).length;
      scoreboard.pay(owner, clean * CLEAN_CELL_POINTS);
      scoreboard.note(owner, 'cleanCells', clean);
    }
  }

  #enter(stage: HideFields['stage'], endsAt: Ms): void {
    Object.assign(this.state, { stage, ready: [], picks: {}, timing: { ...this.timing, endsAt } });
    this.#ground = undefined;
  }

  #park(player: PlayerId, vehicles: Parking[]): Played<EggsTypes> {
    if (!isLegalParking(this.#grid, vehicles)) {
      return refuse('bad-command', { reason: 'vehicles: Expected one K and one C, on the plaza and apart' });
    }
    this.state.parked[player] = vehicles;
    return this.#markReady(player, { parked: vehicles });
  }

  #aim(player: PlayerId, cells: Cell[]): Played<EggsTypes> {
    const { picksAllowed } = this.state;
    const picks = cells.filter((cell, index) => cells.findIndex((other) => sameCell(other, cell)) === index);
    const own = (this.state.parked[player] ?? []).flatMap((vehicle) => footprint(vehicle.kind, vehicle));
    if (picks.length > picksAllowed)
      return refuse('bad-command', { reason: `cells: Expected at most ${picksAllowed}` });
    if (!picks.every((cell) => isInside(this.#grid, cell))) {
      return refuse('bad-command', { reason: 'That cell is off the board' });
    }
    if (picks.some((cell) => own.some((other) => sameCell(other, cell)))) return refuse('own-vehicle');
    this.state.picks[player] = picks;
    return this.#markReady(player, { picks });
  }

  #markReady(player: PlayerId, secret: Partial<Pick<HideFields, 'parked' | 'picks'>>): Played<EggsTypes> {
    const notices: Notice<EggsTypes>[] = [{ event: { player, ...secret }, to: player }];
    if (!this.state.ready.includes(player)) {
      this.state.ready = [...this.state.ready, player];
      notices.push({ event: { player }, to: this.othersThan(player) });
    }
    return { ok: true, notices };
  }

  /** The PKS parks for any empty place, so that a lone player or a short heat has as much to find as a full one. */
  #fillLots(random: Random): void {
    const { parked, fullSize } = this.state;
    for (const player of this.players) parked[player] ??= randomParking(this.#grid, random);
    const owners = Array.from(
      { length: Math.max(2, fullSize, this.players.length) },
      (_, at) => this.players[at] ?? null,
    );
    this.state.lots = owners.map((owner) => {
      const places = (owner !== null && parked[owner]) || randomParking(this.#grid, random);
      const inOrder = PARKED_KINDS.flatMap((kind) => places.filter((place) => place.kind === kind));
      return [owner, inOrder.map(({ kind, row, column }) => inventVehicle(kind, { row, column }, random).toJSON())];
    });
    this.#restoreLots();
  }

  #restoreLots(): void {
    const { size, lots, eggs } = this.state;
    this.#lots = lots.map(([owner, vehicles]) => [owner, Tablero.restore({ size, vehicles, eggs })]);
  }

  /** Goes by seat and never by arrival, and lands every egg before it scores any, so no order changes a score. */
  #landVolley(now: Ms): void {
    const { eggs, picks } = this.state;
    const isClean = (cell: Cell): boolean => !eggs.some(([, row, column]) => sameCell(cell, { row, column }));
    const throws = this.players.flatMap((player) =>
      (picks[player] ?? []).map((cell) => ({ player, cell, isFresh: isClean(cell) })),
    );
    for (const { player, cell } of throws) if (isClean(cell)) eggs.push([player, cell.row, cell.column, now]);
    this.#restoreLots();

    const bonusesPaid: [PlayerId, Vehicle][] = [];
    this.state.lastVolley = throws.map(({ player, cell, isFresh }) => {
      let hit: Hit | undefined;
      for (const [, tablero] of isFresh ? this.#lots : []) {
        const carro = tablero.carroAt(cell);
        if (!carro) continue;
        const { pointsPerCell, bonus } = MODELS[carro.kind];
        const isFinish =
          tablero.isDisabled(carro) && !bonusesPaid.some(([to, paid]) => to === player && paid === carro);
        if (isFinish) bonusesPaid.push([player, carro]);
        const points = (hit?.points ?? 0) + pointsPerCell + (isFinish ? bonus : 0);
        hit = { ...hit, points, ...(isFinish && { wreck: carro.toJSON() }) };
      }
      this.round.scoreboard.land(player, hit);
      return [player, cell.row, cell.column, hit?.points ?? 0];
    });
  }
}

function scaleFor({ fullSize }: Heat): (typeof SCALES)[number] {
  return SCALES.find(({ players }) => fullSize <= players) as (typeof SCALES)[number];
}

export const hide: Mode = {
  options: ({ rounds = DEFAULT_OPTIONS.rounds, size = DEFAULT_OPTIONS.size }) => ({
    rounds,
    roundSeconds: 0,
    reloadMs: 0,
    flightMs: 0,
    size,
  }),
  hasHeats: true,
  deal: (heat, { options }, { now }): SavedHide => ({
    ...heat,
    timing: { opensAt: now, endsAt: now + PARKING_MS, endedAt: null },
    size: options.size === DEFAULT_OPTIONS.size ? scaleFor(heat).size : options.size,
    picksAllowed: scaleFor(heat).picks,
    stage: 'parking',
    volley: 1,
    ready: [],
    parked: {},
    picks: {},
    lots: [],
    eggs: [],
    lastVolley: [],
  }),
  restore: (saved: SavedHide, round) => new Hide(saved, round),
  bot: planHideMove,
};
