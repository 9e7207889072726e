import { distance, type Field } from './field.ts';
import { type Held, reaches } from './item.ts';
import { damageOf, type Edge, edgeOf, isWeapon } from './match-ups.ts';
import { heldBy, type Recruit, type Unit } from './unit.ts';

export interface Blow {
  weapon: Held['kind'];
  edge: Edge;
  damage: number;
  /** What the target is left with. */
  hp: number;
}

export interface Forecast {
  strike: Blow;
  counter: Blow | null;
}

/** What an attack does, both ways. Pass a changed copy of the attacker to try another cell or weapon. */
export function forecast(field: Field, attacker: Unit, defender: Unit): Forecast {
  const strike = blow(attacker, defender);
  const held = heldBy(defender);
  const strikesBack = strike.hp > 0 && isWeapon(held) && reaches(held, distance(field, defender, attacker));
  return { strike, counter: strikesBack ? blow(defender, attacker) : null };
}

export function blow(striker: Recruit, target: Recruit): Blow {
  const { kind, power } = heldBy(striker);
  const edge = edgeOf(kind, heldBy(target).kind);
  const damage = damageOf(power, edge);
  return { weapon: kind, edge, damage, hp: Math.max(0, target.hp - damage) };
}

/** The hit points that the healer's Staff gives back. */
export function healing(healer: Recruit, ally: Recruit): number {
  return Math.min(heldBy(healer).power, ally.maxHp - ally.hp);
}
