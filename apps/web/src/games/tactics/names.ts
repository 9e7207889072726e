import { t } from '@lingui/core/macro';
import type { Held, Item, UnitKind } from '@oscurilandia/core/games/tactics';

export function unitName(kind: UnitKind): string {
  return {
    hero: t`Hero`,
    fighter: t`Fighter`,
    swordmaster: t`SwordMaster`,
    archer: t`Archer`,
    sorcerer: t`Sorcerer`,
    cleric: t`Cleric`,
    alpaca: t`Alpaca`,
  }[kind];
}

export function itemName(kind: Held['kind']): string {
  return {
    sword: t`Sword`,
    axe: t`Axe`,
    spear: t`Spear`,
    bow: t`Bow`,
    light: t`Light book`,
    dark: t`Dark book`,
    soul: t`Soul book`,
    staff: t`Staff`,
    none: t`Empty hand`,
  }[kind];
}

export function statsOf({ power, minRange, maxRange }: Item): string {
  const range = minRange === maxRange ? minRange : `${minRange}–\u2060${maxRange}`;
  return t`Power ${power}, range\u00a0${range}`;
}
