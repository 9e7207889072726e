import type { Held, Item, UnitKind } from '@oscurilandia/core/games/tactics';
import { translated } from '../../language/language.ts';

interface Names {
  unit: Record<UnitKind, string>;
  item: Record<Held['kind'], string>;
  owned(unit: string, owner: string): string;
  hitPoints: string;
  movement: string;
  power: string;
  range: string;
}

export const names = translated<Names>({
  en: {
    unit: {
      hero: 'Hero',
      fighter: 'Fighter',
      swordmaster: 'SwordMaster',
      archer: 'Archer',
      sorcerer: 'Sorcerer',
      cleric: 'Cleric',
      alpaca: 'Alpaca',
    },
    item: {
      sword: 'Sword',
      axe: 'Axe',
      spear: 'Spear',
      bow: 'Bow',
      light: 'Light book',
      dark: 'Dark book',
      soul: 'Soul book',
      staff: 'Staff',
      none: 'Empty hand',
    },
    owned: (unit, owner) => `${owner}’s ${unit}`,
    hitPoints: 'Hit points',
    movement: 'Movement',
    power: 'Power',
    range: 'range',
  },
  es: {
    unit: {
      hero: 'Héroe',
      fighter: 'Luchador',
      swordmaster: 'Espadachín',
      archer: 'Arquera',
      sorcerer: 'Hechicero',
      cleric: 'Clériga',
      alpaca: 'Alpaca',
    },
    item: {
      sword: 'Espada',
      axe: 'Hacha',
      spear: 'Lanza',
      bow: 'Arco',
      light: 'Libro de Luz',
      dark: 'Libro Oscuro',
      soul: 'Libro de Ánima',
      staff: 'Bastón',
      none: 'Mano vacía',
    },
    owned: (unit, owner) => `${unit} de ${owner}`,
    hitPoints: 'Vida',
    movement: 'Pasos',
    power: 'Poder',
    range: 'alcance',
  },
});

export function statsOf({ power, minRange, maxRange }: Item): string {
  return `${names().power} ${power}, ${names().range}\u00a0${minRange === maxRange ? minRange : `${minRange}–\u2060${maxRange}`}`;
}
