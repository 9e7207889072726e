import { type Cell, indexOfCell, type PlayerId } from '@oscurilandia/core';
import { footprint, MODELS, type PlazaView, type Splat, type VehicleCard } from '@oscurilandia/core/games/eggs';
import { drawFriedEgg, drawSplat } from '../../art/egg.ts';
import { playerColour } from '../../art/palette.ts';
import { type Context, disc, placed } from '../../art/pen.ts';
import { isolated } from '../../language/language.ts';
import type { Person } from '../../ui/player.tsx';
import { CONFETTI_INKS, drawHitMark, drawVehicle } from './art/vehicles.ts';
import { t } from './texts.ts';

/** A vehicle that everyone can see. Without `by`, it got away. */
export interface ShownVehicle {
  vehicle: VehicleCard;
  by?: PlayerId;
}

export function accentOf(vehicle: VehicleCard): string | undefined {
  return vehicle.kind === 'C' ? CONFETTI_INKS[vehicle.confetti] : undefined;
}

/** What lies on the plaza, cell by cell: to draw, and to read out. */
export class PlazaContents {
  /** The latest wreck first, and those that got away last. */
  readonly vehicles: ShownVehicle[];
  readonly #view: PlazaView;
  readonly #personOf: (id: PlayerId) => Person;
  readonly #splats = new Map<number, Splat>();
  readonly #vehiclesByCell = new Map<number, ShownVehicle>();

  constructor(view: PlazaView, personOf: (id: PlayerId) => Person) {
    this.#view = view;
    this.#personOf = personOf;
    this.vehicles = [...view.wrecks.toReversed(), ...view.survivors.map((vehicle) => ({ vehicle }))];
    for (const splat of view.splats) this.#splats.set(this.#indexOf({ row: splat[1], column: splat[2] }), splat);
    for (const shown of this.vehicles) {
      for (const cell of footprint(shown.vehicle.kind, shown.vehicle))
        this.#vehiclesByCell.set(this.#indexOf(cell), shown);
    }
  }

  vehicleAt(cell: Cell): ShownVehicle | undefined {
    return this.#vehiclesByCell.get(this.#indexOf(cell));
  }

  readonly describe = (cell: Cell): string => {
    const shown = this.vehicleAt(cell);
    const [thrower, , , kind] = this.#splats.get(this.#indexOf(cell)) ?? [];
    if (shown?.by !== undefined) return t().cell.wreck(MODELS[shown.vehicle.kind].name);
    if (thrower === undefined) return shown ? MODELS[shown.vehicle.kind].name : t().cell.hidden;
    const name = isolated(this.#personOf(thrower).name);
    return kind ? t().cell.hit(MODELS[kind].name, name) : t().cell.miss(name);
  };

  readonly paint = (ctx: Context): void => {
    for (const [index, [thrower, row, column, kind]] of this.#splats) {
      if (this.#vehiclesByCell.has(index)) continue;
      placed(ctx, { x: column, y: row }, () =>
        kind ? drawHitMark(ctx, kind) : drawSplat(ctx, this.#colourOf(thrower), index),
      );
    }
    for (const { vehicle, by } of this.vehicles) {
      const look = { disabled: by !== undefined, accent: accentOf(vehicle) };
      placed(ctx, { x: vehicle.column, y: vehicle.row }, () => drawVehicle(ctx, vehicle.kind, look));
    }
    for (const [index, [thrower, row, column, kind]] of this.#splats) {
      const shown = this.#vehiclesByCell.get(index);
      if (shown && shown.by === undefined)
        placed(ctx, { x: column + 0.5, y: row + 0.5, scale: 0.8 }, () => drawFriedEgg(ctx));
      if (kind) disc(ctx, column + 0.85, row + 0.85, 0.13, this.#colourOf(thrower), 0.045);
    }
  };

  #colourOf(player: PlayerId): string {
    return playerColour(this.#personOf(player).look);
  }

  #indexOf(cell: Cell): number {
    const side = this.#view.board.length;
    return indexOfCell({ rows: side, columns: side }, cell);
  }
}
