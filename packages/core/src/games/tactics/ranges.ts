import type { Cell } from '../../grid/cell.ts';
import type { Battle } from './battle.ts';
import { within } from './field.ts';
import { reaches } from './item.ts';
import { whyNotAttack, whyNotGive, whyNotHeal, whyNotMove } from './legality.ts';
import { canEquip, heldBy, type Unit } from './unit.ts';

/** Where the unit may still move in this turn, nearest first. */
export function moveRange(battle: Battle, unit: Unit): Cell[] {
  return within(battle.field, unit, unit.movement)
    .map(({ cell }) => cell)
    .filter((cell) => !whyNotMove(battle, unit, cell));
}

/** The cells that the item in hand reaches from where the unit stands, whoever is on them. */
export function itemRange({ field }: Battle, unit: Unit): Cell[] {
  const held = heldBy(unit);
  return within(field, unit, held.maxRange)
    .filter(({ steps }) => steps > 0 && reaches(held, steps))
    .map(({ cell }) => cell);
}

export function attackTargets(battle: Battle, unit: Unit): Unit[] {
  return battle.units.filter((target) => !whyNotAttack(battle, unit, target));
}

export function healTargets(battle: Battle, unit: Unit): Unit[] {
  return battle.units.filter((target) => !whyNotHeal(battle, unit, target));
}

export function giveTargets(battle: Battle, unit: Unit, slot: number): Unit[] {
  return battle.units.filter((target) => !whyNotGive(battle, unit, slot, target));
}

/** Whether the unit has a move, an attack or a heal left to make, with any item that it could take in hand. */
export function canStillAct(battle: Battle, unit: Unit): boolean {
  const holders = unit.items.flatMap(({ kind }, equipped) => (canEquip(unit.kind, kind) ? { ...unit, equipped } : []));
  const hasTarget = (holder: Unit): boolean =>
    attackTargets(battle, holder).length + healTargets(battle, holder).length > 0;
  return moveRange(battle, unit).length > 0 || holders.some(hasTarget);
}
