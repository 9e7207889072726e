import type { ItemKind } from './item.ts';
import { UNIT_CLASSES, UNIT_KINDS, type UnitKind } from './unit.ts';

export interface ArmyUnit {
  kind: UnitKind;
  items: readonly ItemKind[];
}

/** What a player brings. The Hero takes the rear of the start area; the rest line up in order, from the front. */
export type Army = readonly ArmyUnit[];

export const ARMY_LIMITS = { units: 7, ofOneKind: 2, items: 12 } as const;

export const DEFAULT_ARMY: Army = [
  { kind: 'hero', items: ['spear'] },
  { kind: 'fighter', items: ['axe'] },
  { kind: 'swordmaster', items: ['sword'] },
  { kind: 'archer', items: ['bow'] },
  { kind: 'alpaca', items: ['soul'] },
  { kind: 'sorcerer', items: ['light', 'dark'] },
  { kind: 'cleric', items: ['staff'] },
];

export type ArmyProblem = 'needs-one-hero' | 'too-many-units' | 'too-many-of-a-kind' | 'overloaded' | 'too-many-items';

/** The first limit that the army breaks, if any. */
export function armyProblem(army: Army): ArmyProblem | undefined {
  const count = (kind: UnitKind): number => army.filter((unit) => unit.kind === kind).length;
  if (count('hero') !== 1) return 'needs-one-hero';
  if (army.length > ARMY_LIMITS.units) return 'too-many-units';
  if (UNIT_KINDS.some((kind) => count(kind) > ARMY_LIMITS.ofOneKind)) return 'too-many-of-a-kind';
  if (army.some(({ kind, items }) => items.length > UNIT_CLASSES[kind].carries)) return 'overloaded';
  if (army.flatMap(({ items }) => items).length > ARMY_LIMITS.items) return 'too-many-items';
  return undefined;
}
