import { t } from '@lingui/core/macro';
import {
  type Cell,
  cellAtIndex,
  type GridSize,
  indexOfCell,
  type PlayerId,
  sameCell,
  surroundings,
} from '@oscurilandia/core';
import {
  type Evidence,
  footprint,
  isWorthAnEgg,
  type PlazaView,
  type Reading,
  readPlaza,
  SHAPES,
  type Splat,
  type VehicleCard,
} from '@oscurilandia/core/games/eggs';
import { drawFriedEgg, drawSplat } from '../../art/egg.ts';
import { palette } from '../../art/palette.ts';
import { type Context, disc, placed } from '../../art/pen.ts';
import { Sprites } from '../../art/sprites.ts';
import { colourOf, drawSign } from '../../art/teams.ts';
import { isolated } from '../../language/language.ts';
import type { Person } from '../../ui/player.tsx';
import { drawClue, drawReach, drawShade, drawSpark, drawStain, drawStone } from './art/clues.ts';
import { CONFETTI_INKS, drawHitMark, drawVehicle } from './art/vehicles.ts';

/** As much of a view as is drawn on the ground. */
export type Ground = Evidence & Pick<PlazaView, 'survivors' | 'place'> & { secrets?: Cell[] };

/** A vehicle that everyone can see. Without `by`, it got away. */
export interface ShownVehicle {
  vehicle: VehicleCard;
  by?: PlayerId;
}

/** By canvas, since each has its own size of cell and outlasts any contents. */
const spritesOf = new WeakMap<Context, Sprites>();
/** How far a drawing may reach past its cells. */
const SPILL = 0.1;

export function accentOf(vehicle: VehicleCard): string | undefined {
  return vehicle.kind === 'C' ? CONFETTI_INKS[vehicle.confetti] : undefined;
}

/** What lies on the plaza, cell by cell: to draw, and to read out. Cells are numbered in reading order. */
export class PlazaContents {
  /** The latest wreck first, and those that got away last. */
  readonly vehicles: ShownVehicle[];
  readonly #ground: Ground;
  readonly #reading: Reading;
  readonly #personOf: ((id: PlayerId) => Person) | undefined;
  readonly #splats = new Map<number, Splat>();
  readonly #vehiclesByCell = new Map<number, ShownVehicle>();
  /** How many cells are still hidden around each clue. */
  readonly #clues: Map<number, number>;

  /** Without `personOf` there is one thrower, who is neither named nor marked. */
  constructor(ground: Ground, personOf?: (id: PlayerId) => Person) {
    this.#ground = ground;
    this.#reading = readPlaza(ground);
    this.#personOf = personOf;
    this.#clues = new Map(this.#reading.clues.map(({ at, hidden }) => [at, hidden]));
    this.vehicles = [...ground.wrecks.toReversed(), ...ground.survivors.map((vehicle) => ({ vehicle }))];
    for (const splat of ground.splats) this.#splats.set(this.#indexOf({ row: splat[1], column: splat[2] }), splat);
    for (const shown of this.vehicles) {
      for (const cell of footprint(shown.vehicle.kind, shown.vehicle)) {
        this.#vehiclesByCell.set(this.#indexOf(cell), shown);
      }
    }
  }

  get hasClues(): boolean {
    return this.#ground.clues !== undefined;
  }

  vehicleAt(cell: Cell): ShownVehicle | undefined {
    return this.#vehiclesByCell.get(this.#indexOf(cell));
  }

  /** Why an egg on this cell would be wasted, where clues can tell. */
  whyNotAt(cell: Cell): string | undefined {
    const status = this.#reading.status[this.#indexOf(cell)];
    if (!this.#ground.clues || isWorthAnEgg(status)) return undefined;
    return status === 'own' || status === 'groundless'
      ? t`You can’t throw there.`
      : status === 'cleared'
        ? t`Nothing can be there. Egg saved!`
        : t`Already egged. Egg saved!`;
  }

  readonly describe = (cell: Cell): string => {
    const index = this.#indexOf(cell);
    const shown = this.vehicleAt(cell);
    const [thrower, , , kind] = this.#splats.get(index) ?? [];
    if (shown?.by !== undefined) return t`disabled ${{ vehicle: SHAPES[shown.vehicle.kind].name }}`;
    const hidden = this.#clues.get(index);
    if (thrower === undefined) {
      if (shown) return SHAPES[shown.vehicle.kind].name;
      if (hidden !== undefined) return t`${hidden} hidden around`;
      if (this.#reading.status[index] === 'groundless') return t`no ground`;
      return this.#reading.status[index] === 'cleared'
        ? t`cleared, not egged`
        : t({ message: 'not egged', comment: 'Said of a cell' });
    }
    if (!this.#personOf)
      return kind ? t`${{ vehicle: SHAPES[kind].name }} hit` : t`${{ hidden: hidden ?? 0 }} hidden around`;
    const name = isolated(this.#personOf(thrower).name);
    if (kind) return t`${{ vehicle: SHAPES[kind].name }} hit by ${name}`;
    if (hidden === undefined) return t`miss by ${name}`;
    return this.#isSecret(cell)
      ? t`${hidden} hidden around, your secret, miss by ${name}`
      : t`${hidden} hidden around, miss by ${name}`;
  };

  readonly paint = (ctx: Context): void => {
    const at = (index: number, draw: () => void): void => {
      const { row, column } = cellAtIndex(this.#reading.grid, index);
      placed(ctx, { x: column, y: row }, draw);
    };
    const sprites = spritesOf.get(ctx) ?? new Sprites();
    spritesOf.set(ctx, sprites);
    const pixels = ctx.getTransform().a;
    const stamp = (
      index: number,
      key: string,
      draw: (own: Context) => void,
      { rows, columns }: GridSize = SHAPES.T,
    ): void => {
      const extent = { x: -SPILL, y: -SPILL, width: columns + 2 * SPILL, height: rows + 2 * SPILL };
      at(index, () => sprites.stamp(ctx, pixels, key, extent, draw));
    };
    const { clues, place } = this.#ground;
    for (const index of clues ? this.#reading.status.keys() : []) {
      if (this.#isShaded(index)) stamp(index, `${place}`, (own) => drawShade(own, place));
    }
    for (const [index, [thrower, , , kind]] of this.#splats) {
      if (this.#vehiclesByCell.has(index)) continue;
      at(index, () => (kind ? drawHitMark(ctx, kind) : this.#drawMiss(ctx, index, this.#personOf?.(thrower))));
    }
    for (const [index, hidden] of this.#clues) {
      if (hidden > 0 && !this.#splats.has(index)) stamp(index, `${hidden}`, (own) => drawClue(own, hidden, false));
    }
    for (const { vehicle, by } of this.vehicles) {
      const look = { disabled: by !== undefined, accent: accentOf(vehicle) };
      const key = `${vehicle.kind} ${look.disabled} ${look.accent}`;
      stamp(this.#indexOf(vehicle), key, (own) => drawVehicle(own, vehicle.kind, look), SHAPES[vehicle.kind]);
    }
    for (const [index, [thrower, row, column, kind]] of this.#splats) {
      const shown = this.#vehiclesByCell.get(index);
      if (shown && shown.by === undefined) {
        placed(ctx, { x: column + 0.5, y: row + 0.5, scale: 0.8 }, () => drawFriedEgg(ctx));
      }
      const person = kind && this.#personOf?.(thrower);
      if (person) at(index, () => drawThrowerMark(ctx, person));
    }
  };

  /** Outlines and lights what a clue counts: the one on `aim`, or else the viewer's newest. */
  drawReach(ctx: Context, aim?: Cell): void {
    const cell = aim && this.clueAt(aim) ? aim : this.#ground.secrets?.at(-1);
    if (!cell) return;
    const clue = this.#reading.clues.find(({ at }) => at === this.#indexOf(cell));
    if (!clue?.hidden) return;
    for (const index of clue.among) drawStone(ctx, `${palette.yolk}59`, cellAtIndex(this.#reading.grid, index));
    placed(ctx, { x: cell.column, y: cell.row }, () => drawReach(ctx, this.#ground.counts));
  }

  /** How many cells the clue here still counts, if there is one. */
  clueAt(cell: Cell): number | undefined {
    return this.#clues.get(this.#indexOf(cell));
  }

  #drawMiss(ctx: Context, index: number, thrower: Person | undefined): void {
    const hidden = this.#clues.get(index);
    const isSecret = this.#isSecret(cellAtIndex(this.#reading.grid, index));
    const drawPuddle = (): void => drawSplat(ctx, thrower ? colourOf(thrower) : palette.yolk, index, thrower?.team);
    if (!this.#ground.clues) {
      drawStain(ctx);
      drawPuddle();
    } else if (hidden) {
      placed(ctx, { x: 0.52, y: 0.52, scale: 0.5 }, drawPuddle);
      drawClue(ctx, hidden, isSecret);
    } else {
      // A clue that is spent all but goes. One that is another's secret stays, since it has yet to speak.
      const scale = hidden === 0 ? 0.56 : 0.8;
      placed(ctx, { x: (1 - scale) / 2, y: (1 - scale) / 2, scale, alpha: hidden === 0 ? 0.4 : 1 }, drawPuddle);
      if (isSecret) placed(ctx, { x: 0.4, y: 0.6 }, () => drawSpark(ctx));
    }
  }

  #isShaded(index: number): boolean {
    const { status, grid } = this.#reading;
    if (status[index] === 'groundless') return false;
    if (status[index] !== 'own') return !isWorthAnEgg(status[index]);
    // Left bright among cleared cells, a parked vehicle would show to anyone looking on.
    return surroundings(grid, cellAtIndex(grid, index)).some((cell) => this.#clues.get(this.#indexOf(cell)) === 0);
  }

  #isSecret(cell: Cell): boolean {
    return this.#ground.secrets?.some((secret) => sameCell(secret, cell)) ?? false;
  }

  #indexOf(cell: Cell): number {
    return indexOfCell(this.#reading.grid, cell);
  }
}

function drawThrowerMark(ctx: Context, thrower: Person): void {
  const { team = null } = thrower;
  if (team === null) disc(ctx, 0.85, 0.85, 0.13, colourOf(thrower), 0.045);
  else placed(ctx, { x: 0.82, y: 0.82 }, () => drawSign(ctx, team, 0.36));
}
