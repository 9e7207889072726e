import { type Cell, isInside, type PlayerId } from '@oscurilandia/core';
import {
  areLinked,
  type Field,
  type Figure,
  heldBy,
  type TacticsEvent,
  type Unit,
} from '@oscurilandia/core/games/tactics';
import { isolated, translated } from '../../language/language.ts';
import type { Mark } from './art/marks.ts';
import { names } from './names.ts';
import type { Cast } from './pictures.tsx';

const SIDES = [
  ['above', -1, 0],
  ['right', 0, 1],
  ['below', 1, 0],
  ['left', 0, -1],
] as const;

const t = translated({
  en: {
    move: (unit: string, { row, column }: Cell) => `${unit} moves to row ${row}, column ${column}.`,
    strike: (unit: string, target: string, damage: number) => `${unit} hits ${target} for ${damage}.`,
    counter: (unit: string, damage: number) => `${unit} strikes back for ${damage}.`,
    heal: (unit: string, target: string, amount: number) => `${unit} heals ${target} by ${amount}.`,
    give: (unit: string, target: string, item: string) => `${unit} gives ${target} an item: ${item}.`,
    fall: (unit: string) => `${unit} falls.`,
    out: {
      'hero-fell': (name: string) => `${name} is out.`,
      resigned: (name: string) => `${name} resigns.`,
      left: (name: string) => `${name} has left.`,
    },
    timeout: (name: string) => `${name} runs out of time.`,
    turn: (name: string, round: number) => `Round ${round}: ${name} to play.`,
    health: (hp: number, maxHp: number) => `${hp} of ${maxHp} hit points`,
    empty: 'empty',
    ready: 'can still act',
    walls: { above: 'wall above', right: 'wall on the right', below: 'wall below', left: 'wall on the left' },
    marks: {
      move: 'can move here',
      attackRange: 'in attack range',
      healRange: 'in healing range',
      attack: 'can be attacked',
      heal: 'can be healed',
      give: 'can take the item',
      selected: 'selected',
    },
  },
  es: {
    move: (unit, { row, column }) => `${unit} va a la fila ${row}, columna ${column}.`,
    strike: (unit, target, damage) => `${unit} le quita ${damage} a ${target}.`,
    counter: (unit, damage) => `${unit} contraataca y quita ${damage}.`,
    heal: (unit, target, amount) => `${unit} le cura ${amount} a ${target}.`,
    give: (unit, target, item) => `${unit} le da un objeto a ${target}: ${item}.`,
    fall: (unit) => `Cae ${unit}.`,
    out: {
      'hero-fell': (name) => `${name} queda fuera.`,
      resigned: (name) => `${name} se rinde.`,
      left: (name) => `${name} se fue.`,
    },
    timeout: (name) => `A ${name} se le acaba el tiempo.`,
    turn: (name, round) => `Ronda ${round}: juega ${name}.`,
    health: (hp, maxHp) => `${hp} de ${maxHp} de vida`,
    empty: 'vacía',
    ready: 'aún puede actuar',
    walls: { above: 'muro arriba', right: 'muro a la derecha', below: 'muro abajo', left: 'muro a la izquierda' },
    marks: {
      move: 'puede moverse aquí',
      attackRange: 'al alcance del ataque',
      healRange: 'al alcance de la cura',
      attack: 'se puede atacar',
      heal: 'se puede curar',
      give: 'puede recibir el objeto',
      selected: 'unidad elegida',
    },
  },
});

export function nameOf({ player }: Cast, { kind, owner }: Figure): string {
  return names().owned(names().unit[kind], isolated(player(owner).name));
}

/** An event as a sentence, if it is worth one. */
export function narrate(cast: Cast, event: TacticsEvent): string | undefined {
  const unit = (figure: Figure): string => nameOf(cast, figure);
  const person = (id: PlayerId): string => isolated(cast.player(id).name);
  switch (event.type) {
    case 'move':
      return t().move(unit(event.unit), event.unit);
    case 'strike':
      return t().strike(unit(event.unit), unit(event.target), event.damage);
    case 'counter':
      return t().counter(unit(event.unit), event.damage);
    case 'heal':
      return t().heal(unit(event.unit), unit(event.target), event.amount);
    case 'give':
      return t().give(unit(event.unit), unit(event.target), names().item[event.item]);
    case 'fall':
      return t().fall(unit(event.unit));
    case 'out':
      return t().out[event.reason](person(event.player));
    case 'timeout':
      return t().timeout(person(event.player));
    case 'turn':
      return t().turn(person(event.player), event.round);
    default:
      return undefined;
  }
}

interface Sight {
  unit: Unit | undefined;
  isReady: boolean;
  mark: Mark | undefined;
}

/** All that the board shows on a cell, for a screen reader. */
export function describeCell(cast: Cast, field: Field, cell: Cell, { unit, isReady, mark }: Sight): string {
  const walls = SIDES.filter(([, down, across]) => {
    const beside = { row: cell.row + down, column: cell.column + across };
    return isInside(field, beside) && !areLinked(field, cell, beside);
  });
  return [
    ...(unit ? [nameOf(cast, unit), t().health(unit.hp, unit.maxHp), names().item[heldBy(unit).kind]] : [t().empty]),
    ...(isReady ? [t().ready] : []),
    ...(mark ? [t().marks[mark]] : []),
    ...walls.map(([side]) => t().walls[side]),
  ].join(', ');
}
