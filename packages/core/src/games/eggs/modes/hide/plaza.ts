import { type Moment, type Ms, type Notice, type Played, type PlayerId, refuse } from '../../../../game.ts';
import { type Cell, sameCell } from '../../../../grid/cell.ts';
import type { Random } from '../../../../random.ts';
import { covers } from '../../fleet.ts';
import { DEFAULT_OPTIONS } from '../../pace.ts';
import { type Heat, offGround, Plaza, type Round, type SavedPlaza } from '../../plaza.ts';
import { gridOf, resized } from '../../rules.ts';
import type { SavedTablero } from '../../tablero.ts';
import type { Hit } from '../../types.ts';
import { inventVehicle, type VehicleCard } from '../../vehicle.ts';
import { cleanCells, clueAt, isClean, type Lot, type LotsView, vehiclesAt, viewOfLots } from './lots.ts';
import { CLEAN_CELL_POINTS, isLegalParking, PARKED_KINDS, randomParking } from './parking.ts';
import type { HideRecording, HideTypes, HideView, Parking } from './view.ts';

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

export interface SavedHide extends SavedPlaza {
  size: number;
  stage: HideView['stage'];
  volley: number;
  picksAllowed: number;
  ready: PlayerId[];
  /** Who has been away ever since this stage began. */
  absent?: PlayerId[] | undefined;
  parked: Record<PlayerId, Parking[]>;
  picks: Record<PlayerId, Cell[]>;
  /** Empty while players park. */
  lots: Lot[];
  /** The first egg on each cell. */
  eggs: SavedTablero['eggs'];
  lastVolley: HideView['lastVolley'];
}

/** Everyone parks two vehicles, then all throw in secret volleys. */
export class Hide extends Plaza<HideTypes, SavedHide> {
  readonly #rules = resized(this.round.rules, this.state.size);
  readonly #grid = gridOf(this.#rules.ground);
  #shown: LotsView | undefined;

  play(player: PlayerId, move: HideTypes['command']): Played<HideTypes> {
    if (!this.isOpen) return refuse('round-over');
    if (this.state.stage !== (move.type === 'park' ? 'parking' : 'aiming')) return refuse('wrong-stage');
    return move.type === 'park' ? this.#park(player, move.vehicles) : this.#aim(player, move.cells);
  }

  view(viewer: PlayerId | null): HideView {
    const { stage, volley, ready, parked, picks, lastVolley, lots, eggs } = this.state;
    const owners = stage === 'parking' ? this.#stayers.length : lots.length;
    this.#shown ??= viewOfLots(this.#rules, lots, eggs, !this.isOpen);
    return {
      ...this.outline(),
      plaza: this.#stayers,
      ...this.#shown,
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

  record(): HideRecording[] {
    const { size, lots, eggs } = this.state;
    return [
      {
        players: this.players,
        size,
        vehicles: lots.flatMap(([, vehicles]) => vehicles),
        owners: lots.flatMap(([owner, vehicles]) => vehicles.map(() => owner)),
        eggs: eggs.map(([player, row, column, at]) => {
          const isMiss = vehiclesAt(lots, { row, column }).length === 0;
          return isMiss
            ? [player, row, column, at, clueAt(this.#rules, lots, { row, column })]
            : [player, row, column, at];
        }),
      },
    ];
  }

  /** Someone whose line drops is waited for until the stage's clock runs out, since it may be only a reload. */
  override isReady(): boolean {
    const { scoreboard, rulebook } = this.round;
    const { ready, absent = [] } = this.state;
    return this.#stayers.every((player) => {
      const isAway = !scoreboard.isPresent(player);
      return ready.includes(player) || (isAway && (!rulebook.mindsAbsence || absent.includes(player)));
    });
  }

  override review(): void {
    this.state.absent = this.state.absent?.filter((player) => !this.round.scoreboard.isPresent(player));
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
    for (const [owner, vehicles] of this.state.lots) {
      if (owner === null || !this.#stayers.includes(owner)) continue;
      const clean = vehicles.reduce((sum, vehicle) => sum + cleanCells(vehicle, this.state.eggs), 0);
      scoreboard.pay(owner, clean * CLEAN_CELL_POINTS);
      scoreboard.note(owner, 'cleanCells', clean);
    }
  }

  /** Those of its players who are still in the match. */
  get #stayers(): PlayerId[] {
    const { scoreboard, rulebook } = this.round;
    return this.players.filter((player) => !rulebook.mindsAbsence || scoreboard.of(player).status !== 'left');
  }

  #enter(stage: HideView['stage'], endsAt: Ms): void {
    const absent = absentAmong(this.players, this.round.scoreboard);
    Object.assign(this.state, { stage, ready: [], absent, picks: {}, timing: { ...this.timing, endsAt } });
    this.#shown = undefined;
  }

  #park(player: PlayerId, vehicles: Parking[]): Played<HideTypes> {
    if (!isLegalParking(this.#grid, vehicles)) {
      return refuse('bad-command', { reason: 'vehicles: Expected one K and one C, on the plaza and apart' });
    }
    this.state.parked[player] = vehicles;
    return this.#markReady(player, { parked: vehicles });
  }

  #aim(player: PlayerId, cells: Cell[]): Played<HideTypes> {
    const { picksAllowed } = this.state;
    const picks = cells.filter((cell, index) => cells.findIndex((other) => sameCell(other, cell)) === index);
    const own = this.state.parked[player] ?? [];
    if (picks.length > picksAllowed)
      return refuse('bad-command', { reason: `cells: Expected at most ${picksAllowed}` });
    const refusal = picks.map((cell) => offGround(this.#rules.ground, cell)).find(Boolean);
    if (refusal) return refusal;
    if (picks.some((cell) => own.some((vehicle) => covers(vehicle, cell)))) return refuse('own-vehicle');
    this.state.picks[player] = picks;
    return this.#markReady(player, { picks });
  }

  #markReady(player: PlayerId, secret: Partial<Pick<HideView, 'parked' | 'picks'>>): Played<HideTypes> {
    const notices: Notice<HideTypes>[] = [{ event: { player, ...secret }, to: player }];
    if (!this.state.ready.includes(player)) {
      this.state.ready = [...this.state.ready, player];
      notices.push({ event: { player }, to: this.othersThan(player) });
    }
    return { ok: true, notices };
  }

  /** The PKS parks for any empty place, so that a lone player or a short heat has as much to find as a full one. */
  #fillLots(random: Random): void {
    const { parked, fullSize } = this.state;
    const stayers = this.#stayers;
    for (const player of stayers) parked[player] ??= randomParking(this.#grid, random);
    const owners = Array.from({ length: Math.max(2, fullSize, stayers.length) }, (_, at) => stayers[at] ?? null);
    this.state.lots = owners.map((owner) => {
      const places = (owner !== null && parked[owner]) || randomParking(this.#grid, random);
      const inOrder = PARKED_KINDS.flatMap((kind) => places.filter((place) => place.kind === kind));
      return [owner, inOrder.map(({ kind, row, column }) => inventVehicle(kind, { row, column }, random).toJSON())];
    });
  }

  /** Goes by seat and never by arrival, and lands every egg before it scores any, so no order changes a score. */
  #landVolley(now: Ms): void {
    const { eggs, picks, lots } = this.state;
    const throws = this.#stayers.flatMap((player) =>
      (picks[player] ?? []).map((cell) => ({ player, cell, isFresh: isClean(cell, eggs) })),
    );
    for (const { player, cell } of throws) if (isClean(cell, eggs)) eggs.push([player, cell.row, cell.column, now]);

    const bonusesPaid: [PlayerId, VehicleCard][] = [];
    this.state.lastVolley = throws.map(({ player, cell, isFresh }) => {
      let hit: Hit | undefined;
      for (const { vehicle } of isFresh ? vehiclesAt(lots, cell) : []) {
        const { pointsPerCell, bonus } = this.#rules.prices[vehicle.kind];
        const isPaid = bonusesPaid.some(([to, paid]) => to === player && paid === vehicle);
        const isFinish = !isPaid && cleanCells(vehicle, eggs) === 0;
        if (isFinish) bonusesPaid.push([player, vehicle]);
        const points = (hit?.points ?? 0) + pointsPerCell + (isFinish ? bonus : 0);
        hit = { ...hit, points, ...(isFinish && { wreck: vehicle }) };
      }
      this.round.scoreboard.land(player, hit);
      return [player, cell.row, cell.column, hit?.points ?? 0];
    });
  }
}

export function dealHide(heat: Heat, { options, scoreboard }: Round, { now }: Moment): SavedHide {
  const scale = SCALES.find(({ players }) => heat.fullSize <= players) as (typeof SCALES)[number];
  return {
    ...heat,
    timing: { opensAt: now, endsAt: now + PARKING_MS, endedAt: null },
    size: options.size === DEFAULT_OPTIONS.size ? scale.size : options.size,
    picksAllowed: scale.picks,
    stage: 'parking',
    volley: 1,
    ready: [],
    absent: absentAmong(heat.players, scoreboard),
    parked: {},
    picks: {},
    lots: [],
    eggs: [],
    lastVolley: [],
  };
}

function absentAmong(players: PlayerId[], scoreboard: Round['scoreboard']): PlayerId[] {
  return players.filter((player) => !scoreboard.isPresent(player));
}
