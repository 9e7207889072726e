import type { PlayerId } from '../../../../game.ts';
import { type Cell, sameCell } from '../../../../grid/cell.ts';
import { withClues } from '../../clues.ts';
import { covers, footprint } from '../../fleet.ts';
import { countedFrom, gridOf, type Rules } from '../../rules.ts';
import { linesOf, type SavedTablero } from '../../tablero.ts';
import type { Marks } from '../../types.ts';
import type { VehicleCard } from '../../vehicle.ts';
import type { HideView } from './view.ts';

/** One owner's vehicles. The PKS's own have no owner. Different owners' may overlap, which no `Tablero` allows. */
export type Lot = [owner: PlayerId | null, vehicles: VehicleCard[]];
type Eggs = SavedTablero['eggs'];

export type LotsView = Marks & Pick<HideView, 'clues' | 'finds' | 'owners'>;

/** What everyone may see of the lots together. Until they are uncovered, it depends only on what eggs have told. */
export function viewOfLots(rules: Rules, lots: Lot[], eggs: Eggs, isUncovered: boolean): LotsView {
  const view: LotsView = { board: [], splats: [], wrecks: [], survivors: [], clues: [], finds: [], owners: [] };
  for (const [index, [thrower, row, column]] of eggs.entries()) {
    const under = vehiclesAt(lots, { row, column });
    view.splats.push(under[0] ? [thrower, row, column, under[0].vehicle.kind] : [thrower, row, column]);
    if (under.length === 0) view.clues.push([row, column, clueAt(rules, lots, { row, column })]);
    for (const { owner, vehicle } of under) {
      view.finds.push([owner, row, column, vehicle.kind]);
      if (cleanCells(vehicle, eggs.slice(0, index + 1)) > 0) continue;
      view.wrecks.push({ vehicle, by: thrower });
      view.owners.push(owner);
    }
  }
  for (const [owner, vehicles] of isUncovered ? lots : []) {
    const standing = vehicles.filter((vehicle) => cleanCells(vehicle, eggs) > 0);
    view.survivors.push(...standing);
    view.owners.push(...standing.map(() => owner));
  }
  const egged = eggs.map(([, row, column]) => ({ row, column }));
  return { ...view, board: linesOf(gridOf(rules.ground), egged, view.survivors), clues: withClues([], view.clues) };
}

export function vehiclesAt(lots: Lot[], cell: Cell): { owner: PlayerId | null; vehicle: VehicleCard }[] {
  const found = [];
  for (const [owner, vehicles] of lots) {
    for (const vehicle of vehicles) if (covers(vehicle, cell)) found.push({ owner, vehicle });
  }
  return found;
}

/** A cell that holds several vehicles counts once. */
export function clueAt({ ground, counts }: Rules, lots: Lot[], cell: Cell): number {
  return countedFrom(ground, counts, cell).filter((other) => vehiclesAt(lots, other).length > 0).length;
}

export function isClean(cell: Cell, eggs: Eggs): boolean {
  return !eggs.some(([, row, column]) => sameCell(cell, { row, column }));
}

export function cleanCells(vehicle: VehicleCard, eggs: Eggs): number {
  return footprint(vehicle.kind, vehicle).filter((cell) => isClean(cell, eggs)).length;
}
