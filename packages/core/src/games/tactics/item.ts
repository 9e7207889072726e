import { requireStat } from './stat.ts';

export const ITEM_KINDS = ['sword', 'axe', 'spear', 'bow', 'light', 'dark', 'soul', 'staff'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface ItemStats {
  name: string;
  power: number;
  minRange: number;
  maxRange: number;
}

export interface Item extends ItemStats {
  kind: ItemKind;
}

/** What a unit has in hand: an item, or the null item. */
export interface Held extends ItemStats {
  kind: ItemKind | 'none';
}

/** Stands in for a missing item, so that no rule has to test for one. */
export const EMPTY_HAND: Held = { kind: 'none', name: 'Empty hand', power: 0, minRange: 0, maxRange: 0 };

const DEFAULTS: Record<ItemKind, ItemStats> = {
  sword: { name: 'Sword', power: 28, minRange: 1, maxRange: 1 },
  axe: { name: 'Axe', power: 30, minRange: 1, maxRange: 1 },
  spear: { name: 'Spear', power: 28, minRange: 1, maxRange: 1 },
  bow: { name: 'Bow', power: 24, minRange: 2, maxRange: 3 },
  light: { name: 'Light book', power: 22, minRange: 1, maxRange: 2 },
  dark: { name: 'Dark book', power: 22, minRange: 1, maxRange: 2 },
  soul: { name: 'Soul book', power: 22, minRange: 1, maxRange: 2 },
  staff: { name: 'Staff', power: 24, minRange: 1, maxRange: 2 },
};

/** An item with the defaults of its kind, but for what is chosen. */
export function makeItem(kind: ItemKind, chosen: Partial<ItemStats> = {}): Item {
  const item = { kind, ...DEFAULTS[kind], ...chosen };
  requireStat('power', item.power, 0);
  requireStat('minRange', item.minRange, kind === 'bow' ? 2 : 1);
  requireStat('maxRange', item.maxRange, item.minRange);
  return item;
}

export function reaches(item: Held, distance: number): boolean {
  return distance >= item.minRange && distance <= item.maxRange;
}
