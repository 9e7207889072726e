import { type Cell, isInside } from '../../grid/cell.ts';
import { type Battle, unitAt } from './battle.ts';
import { distance } from './field.ts';
import { reaches } from './item.ts';
import { isStaff, isWeapon } from './match-ups.ts';
import { areAllies, canEquip, hasFreeSlot, heldBy, type Unit } from './unit.ts';

export type OrderRefusal =
  | 'no-such-unit'
  | 'not-your-unit'
  | 'no-such-target'
  | 'no-such-item'
  | 'already-moved'
  | 'off-field'
  | 'cell-taken'
  | 'too-far'
  | 'already-acted'
  | 'no-weapon'
  | 'not-an-enemy'
  | 'out-of-range'
  | 'no-staff'
  | 'self-target'
  | 'not-an-ally'
  | 'not-wounded'
  | 'cannot-equip'
  | 'not-adjacent'
  | 'no-free-slot';

/** Why an order is illegal, or nothing if it is legal. */
type Objection = OrderRefusal | undefined;

export function whyNotMove(battle: Battle, unit: Unit, to: Cell): Objection {
  if (unit.moved) return 'already-moved';
  if (!isInside(battle.field, to)) return 'off-field';
  if (distance(battle.field, unit, to) > unit.movement) return 'too-far';
  return unitAt(battle, to) ? 'cell-taken' : undefined;
}

export function whyNotAttack(battle: Battle, unit: Unit, target: Unit): Objection {
  if (unit.acted) return 'already-acted';
  if (!isWeapon(heldBy(unit))) return 'no-weapon';
  if (areAllies(unit, target)) return 'not-an-enemy';
  return whyNotReach(battle, unit, target);
}

export function whyNotHeal(battle: Battle, unit: Unit, target: Unit): Objection {
  if (unit.acted) return 'already-acted';
  if (!isStaff(heldBy(unit))) return 'no-staff';
  if (target.id === unit.id) return 'self-target';
  if (!areAllies(unit, target)) return 'not-an-ally';
  if (target.hp === target.maxHp) return 'not-wounded';
  return whyNotReach(battle, unit, target);
}

/** The null slot empties the hand, which is always allowed. */
export function whyNotEquip(unit: Unit, slot: number | null): Objection {
  if (slot === null) return undefined;
  const item = unit.items[slot];
  if (!item) return 'no-such-item';
  return canEquip(unit.kind, item.kind) ? undefined : 'cannot-equip';
}

export function whyNotGive({ field }: Battle, unit: Unit, slot: number, target: Unit): Objection {
  if (!unit.items[slot]) return 'no-such-item';
  if (target.id === unit.id) return 'self-target';
  if (distance(field, unit, target) !== 1) return 'not-adjacent';
  return hasFreeSlot(target) ? undefined : 'no-free-slot';
}

function whyNotReach({ field }: Battle, unit: Unit, target: Unit): Objection {
  return reaches(heldBy(unit), distance(field, target, unit)) ? undefined : 'out-of-range';
}
