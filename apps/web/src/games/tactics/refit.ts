import {
  type Army,
  type ArmyUnit,
  armyProblem,
  canEquip,
  DEFAULT_ARMY,
  type ItemKind,
  UNIT_CLASSES,
  type UnitKind,
} from '@oscurilandia/core/games/tactics';

/** What a kind of unit carries in the default army. */
export function usualItemsOf(kind: UnitKind): readonly ItemKind[] {
  return DEFAULT_ARMY.find((unit) => unit.kind === kind)?.items ?? [];
}

/**
 * The army with one unit in another class. It keeps the items that it can carry, usable ones first, and is handed its
 * new class's weapon if it has none and there is room.
 */
export function withClass(army: Army, place: number, kind: UnitKind): { army: Army; dropped: ItemKind[] } {
  const fits = (item: ItemKind): boolean => canEquip(kind, item);
  const items = (army[place] as ArmyUnit).items.toSorted((a, b) => Number(fits(b)) - Number(fits(a)));
  const dropped = items.splice(UNIT_CLASSES[kind].carries);
  const weapon = items.some(fits) ? [] : usualItemsOf(kind).filter(fits).slice(0, 1);
  const armed = army.with(place, { kind, items: [...weapon, ...items] });
  return { army: armyProblem(armed) ? army.with(place, { kind, items }) : armed, dropped };
}
