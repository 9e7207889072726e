import type { PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import { EMPTY_HAND, type Held, type Item, type ItemKind } from './item.ts';
import { requireStat } from './stat.ts';

export const UNIT_KINDS = ['hero', 'fighter', 'swordmaster', 'archer', 'sorcerer', 'cleric', 'alpaca'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];
export type UnitId = number;

export interface UnitClass {
  hp: number;
  movement: number;
  equips: readonly ItemKind[];
  carries: number;
}

export const UNIT_CLASSES: Readonly<Record<UnitKind, UnitClass>> = {
  hero: { hp: 100, movement: 3, equips: ['spear'], carries: 3 },
  fighter: { hp: 80, movement: 3, equips: ['axe'], carries: 3 },
  swordmaster: { hp: 70, movement: 4, equips: ['sword'], carries: 3 },
  archer: { hp: 55, movement: 3, equips: ['bow'], carries: 3 },
  sorcerer: { hp: 55, movement: 3, equips: ['light', 'dark', 'soul'], carries: 3 },
  cleric: { hp: 50, movement: 3, equips: ['staff'], carries: 3 },
  alpaca: { hp: 70, movement: 5, equips: [], carries: Infinity },
};

/** A unit before it has an owner and a place. */
export interface Recruit {
  kind: UnitKind;
  hp: number;
  maxHp: number;
  movement: number;
  items: readonly Item[];
  /** The slot in `items` of the one in hand. */
  equipped: number | null;
}

/** A unit on the field. Units are values: a change makes a new one, so views can share them. */
export interface Unit extends Recruit, Cell {
  id: UnitId;
  owner: PlayerId;
  /** Only in a match of teams. */
  team?: number;
  /** In this turn. */
  moved: boolean;
  /** Attacked or healed in this turn. */
  acted: boolean;
}

type Choices = Partial<Pick<Recruit, 'hp' | 'movement' | 'items'>>;

/** A unit with the defaults of its class, but for what is chosen. It holds the first item that it can equip. */
export function makeUnit(kind: UnitKind, chosen: Choices = {}): Recruit {
  const { hp, movement, carries, items = [] } = { ...UNIT_CLASSES[kind], ...chosen };
  requireStat('hp', hp, 1);
  requireStat('movement', movement, 0);
  if (items.length > carries) throw new RangeError(`The ${kind} carries ${carries} items, not ${items.length}`);
  const slot = items.findIndex((item) => canEquip(kind, item.kind));
  return { kind, hp, maxHp: hp, movement, items, equipped: slot < 0 ? null : slot };
}

export function canEquip(unit: UnitKind, item: ItemKind): boolean {
  return UNIT_CLASSES[unit].equips.includes(item);
}

export function areAllies(a: Unit, b: Unit): boolean {
  return a.owner === b.owner || (a.team !== undefined && a.team === b.team);
}

export function hasFreeSlot({ kind, items }: Recruit): boolean {
  return items.length < UNIT_CLASSES[kind].carries;
}

export function heldBy({ items, equipped }: Recruit): Held {
  return equipped === null ? EMPTY_HAND : (items[equipped] as Item);
}

/** The unit without one item. It keeps hold of any other, though the slots shift. */
export function withoutItem(unit: Unit, slot: number): Unit {
  const items = unit.items.filter((_, index) => index !== slot);
  if (unit.equipped === null || unit.equipped === slot) return { ...unit, items, equipped: null };
  return { ...unit, items, equipped: unit.equipped > slot ? unit.equipped - 1 : unit.equipped };
}
