import { type Cell, sameCell } from '@oscurilandia/core';
import {
  attackTargets,
  type Battle,
  canEquip,
  forecast,
  healTargets,
  itemRange,
  moveRange,
  type Order,
  type Unit,
} from '@oscurilandia/core/games/tactics';

/** One way for a unit to attack or heal in this turn, perhaps after a move and a change of item. */
export interface Plan {
  type: 'attack' | 'heal';
  /** The unit as it would stand, with what it would hold. */
  actor: Unit;
  target: Unit;
}

/** The unit on each cell that it could act from, with each item that it could hold. As it is now comes first. */
function stancesOf(battle: Battle, unit: Unit): Unit[] {
  const slots = unit.items
    .flatMap(({ kind }, slot) => (canEquip(unit.kind, kind) ? [slot] : []))
    .sort((a, b) => Number(b === unit.equipped) - Number(a === unit.equipped));
  const cells = [unit, ...moveRange(battle, unit)];
  return slots.flatMap((equipped) => cells.map(({ row, column }) => ({ ...unit, row, column, equipped })));
}

/** The plan to offer first for a target comes first: no change of item, no move, the least counter, the fewest steps. */
export function plansOf(battle: Battle, unit: Unit): Plan[] {
  const plans = stancesOf(battle, unit).flatMap((actor): Plan[] => [
    ...attackTargets(battle, actor).map((target) => ({ type: 'attack' as const, actor, target })),
    ...healTargets(battle, actor).map((target) => ({ type: 'heal' as const, actor, target })),
  ]);
  const swaps = ({ actor }: Plan): number => Number(actor.equipped !== unit.equipped);
  const moves = ({ actor }: Plan): number => Number(!sameCell(actor, unit));
  const harm = ({ type, actor, target }: Plan): number =>
    type === 'attack' ? (forecast(battle.field, actor, target).counter?.damage ?? 0) : 0;
  return plans.sort((a, b) => swaps(a) - swaps(b) || moves(a) - moves(b) || harm(a) - harm(b));
}

/** Every cell that the unit could still attack or heal in this turn, whoever is on it. */
export function reachOf(battle: Battle, unit: Unit): Cell[] {
  const cells = unit.acted ? [] : stancesOf(battle, unit).flatMap((stance) => itemRange(battle, stance));
  return [...new Map(cells.map((cell) => [`${cell.row} ${cell.column}`, cell])).values()];
}

export function ordersFor(unit: Unit, { type, actor, target }: Plan): Order[] {
  const orders: Order[] = [];
  if (actor.equipped !== unit.equipped) orders.push({ type: 'equip', unit: unit.id, slot: actor.equipped });
  if (!sameCell(actor, unit))
    orders.push({ type: 'move', unit: unit.id, to: { row: actor.row, column: actor.column } });
  return [...orders, { type, unit: unit.id, target: target.id }];
}
