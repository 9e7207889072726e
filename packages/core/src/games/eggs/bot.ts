import type { BotLevel, BotPlan, Moment, Ms, PlayerId } from '../../game.ts';
import { allCells, type Cell, type GridSize, indexOfCell, isInside } from '../../grid/cell.ts';
import { footprint, type Kind } from './fleet.ts';
import { waitAfter } from './pace.ts';
import type { EggsTypes, EggsView } from './types.ts';
import { isEgged, vehiclesLeft } from './view.ts';

interface Temperament {
  /** How long it takes to aim, once it has an egg in hand. */
  aimMs: [least: Ms, most: Ms];
  /** How often it notices a vehicle that is hit but still standing. */
  followsUp: number;
  /** Whether it searches where the long vehicles have most room to hide. */
  countsRoom: boolean;
}

const TEMPERAMENTS: Record<BotLevel, Temperament> = {
  easy: { aimMs: [900, 2200], followsUp: 0.35, countsRoom: false },
  normal: { aimMs: [550, 1300], followsUp: 0.85, countsRoom: false },
  hard: { aimMs: [350, 750], followsUp: 1, countsRoom: true },
};
/** A place that explains a hit outweighs any number of places that are merely free. */
const WEIGHT_OF_A_HIT = 100;

export function planThrow(
  seat: PlayerId,
  view: EggsView,
  level: BotLevel,
  { now, random }: Moment,
): BotPlan<EggsTypes> | undefined {
  if (view.endedAt !== null) return undefined;
  const { aimMs, followsUp, countsRoom } = TEMPERAMENTS[level];
  const grid = { rows: view.options.size, columns: view.options.size };
  const open = allCells(grid).filter((cell) => !isEgged(view, cell));
  const promise = promiseOfCells(view, grid);
  const promiseOf = (cell: Cell): number => promise[indexOfCell(grid, cell)] ?? 0;
  const best = Math.max(...open.map(promiseOf));
  const isDeliberate = best >= WEIGHT_OF_A_HIT ? random.fraction() < followsUp : countsRoom;
  const target = random.pick(isDeliberate ? open.filter((cell) => promiseOf(cell) === best) : open);

  const scored = (view.tallies[seat]?.streak ?? 0) > 0;
  const reloadMs = Math.max(0, waitAfter(scored, view.options) - view.options.flightMs);
  const waitMs = now < view.opensAt ? view.opensAt - now : reloadMs;
  return { command: { type: 'throw', ...target }, afterMs: waitMs + random.between(...aimMs) };
}

/** For each cell, how many ways a Kromi or a Caguano could lie across it, those that explain hits counting most. */
function promiseOfCells(view: EggsView, grid: GridSize): number[] {
  const wounds = woundsByCell(view, grid);
  const promise = Array<number>(grid.rows * grid.columns).fill(0);
  for (const kind of (['K', 'C'] as const).filter((long) => vehiclesLeft(view, long) > 0)) {
    for (const corner of allCells(grid)) {
      const cells = footprint(kind, corner);
      const egged = cells.filter((cell) => isEgged(view, cell));
      const fits =
        cells.every((cell) => isInside(grid, cell)) &&
        egged.every((cell) => wounds.get(indexOfCell(grid, cell)) === kind);
      if (!fits) continue;
      for (const index of cells.map((cell) => indexOfCell(grid, cell))) {
        promise[index] = (promise[index] ?? 0) + WEIGHT_OF_A_HIT ** egged.length;
      }
    }
  }
  return promise;
}

/** The hits on vehicles that are still standing. */
function woundsByCell(view: EggsView, grid: GridSize): Map<number, Kind> {
  const wounds = new Map<number, Kind>();
  for (const [, row, column, kind] of view.splats) if (kind) wounds.set(indexOfCell(grid, { row, column }), kind);
  for (const { vehicle } of view.wrecks) {
    for (const cell of footprint(vehicle.kind, vehicle)) wounds.delete(indexOfCell(grid, cell));
  }
  return wounds;
}
