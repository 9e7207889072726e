import type { PlayerId } from '../../../game.ts';
import { type Blow, blow, forecast, healing } from '../combat.ts';
import { distance, type Field } from '../field.ts';
import { isStaff, isWeapon } from '../match-ups.ts';
import type { TacticsView } from '../types.ts';
import { areAllies, heldBy, type Unit } from '../unit.ts';
import type { Style } from './styles.ts';

/** A Hero's fall decides the match, so it outweighs all else. */
const HERO_FALL = 1000;
/** What a hit point is worth on a Hero, and on a unit that can neither strike nor heal. */
const HERO_WEIGHT = 1.5;
const BYSTANDER_WEIGHT = 0.4;
/** What each step nearer its goal is worth to a unit. */
const STEP_WORTH = 4;
/** Caution fades to nothing by this round, or two careful bots would wait for each other for ever. */
const PATIENCE_ROUNDS = 20;

/** Says what an attack, a heal or a place to stand is worth to one player. */
export class Judge {
  readonly #field: Field;
  readonly #style: Style;
  /** From 1 at the start down to 0. */
  readonly #wariness: number;
  readonly #allies: Unit[];
  readonly #enemies: Unit[];

  constructor({ field, units, round }: TacticsView, seat: PlayerId, style: Style) {
    this.#field = field;
    this.#style = style;
    this.#wariness = Math.max(0, 1 - round / PATIENCE_ROUNDS);
    this.#allies = units.filter(({ owner }) => owner === seat);
    this.#enemies = units.filter((unit) => !this.#allies.some((own) => areAllies(own, unit)));
  }

  attack(unit: Unit, target: Unit): number {
    const { strike, counter } = forecast(this.#field, unit, target);
    const dealt = this.#harm(target, strike.damage) + this.#teamwork(unit, target, strike);
    const taken = this.#harm(unit, counter?.damage ?? 0) * this.#wariness;
    const survivors = this.#enemies.filter((enemy) => enemy !== target || strike.hp > 0);
    const riskAfter = this.#risk({ ...unit, hp: counter?.hp ?? unit.hp }, survivors);
    return dealt - taken + this.#risk(unit, this.#enemies) - riskAfter;
  }

  heal(unit: Unit, target: Unit): number {
    return healing(unit, target) * weightOf(target);
  }

  /** Never above 0: a place is judged by its danger, and by how far it is from the unit's work. */
  place(unit: Unit): number {
    return -this.#risk(unit, this.#enemies) - STEP_WORTH * this.#stepsToGoal(unit);
  }

  #harm(target: Unit, damage: number): number {
    return damage < target.hp ? damage * weightOf(target) : target.hp * weightOf(target) + this.#fallWorth(target);
  }

  #fallWorth({ kind }: Unit): number {
    return kind === 'hero' ? HERO_FALL : this.#style.killWorth;
  }

  /** A blow earns its share of a fall if the units yet to act can finish the job. */
  #teamwork(unit: Unit, target: Unit, { damage, hp }: Blow): number {
    if (!this.#style.gangsUp || hp === 0) return 0;
    const helpers = this.#allies.filter(({ id, acted }) => id !== unit.id && !acted);
    return this.#threat(helpers, target) >= hp ? (this.#fallWorth(target) * damage) / target.hp : 0;
  }

  #risk(unit: Unit, enemies: readonly Unit[]): number {
    const caution = unit.kind === 'hero' ? this.#style.heroCaution : this.#style.caution;
    return this.#harm(unit, this.#threat(enemies, unit)) * caution * this.#wariness;
  }

  /** The damage done if every one of the attackers that can get within range goes for the target. */
  #threat(attackers: readonly Unit[], target: Unit): number {
    let damage = 0;
    for (const attacker of attackers) {
      const held = heldBy(attacker);
      const span = held.maxRange + (attacker.moved ? 0 : attacker.movement);
      if (isWeapon(held) && distance(this.#field, attacker, target) <= span) damage += blow(attacker, target).damage;
    }
    return damage;
  }

  /** The armed make for the nearest enemy. The rest keep to the wounded if they heal, or else to their Hero. */
  #stepsToGoal(unit: Unit): number {
    const held = heldBy(unit);
    const wounded = this.#allies.filter(({ id, hp, maxHp }) => id !== unit.id && hp < maxHp);
    const hero = this.#allies.filter(({ kind }) => kind === 'hero');
    const friends = isStaff(held) && wounded.length > 0 ? wounded : hero;
    const goals = isWeapon(held) ? this.#enemies : friends;
    const nearest = Math.min(...goals.map((goal) => distance(this.#field, goal, unit)));
    return Math.abs(nearest - Math.max(1, held.maxRange));
  }
}

function weightOf(unit: Unit): number {
  if (unit.kind === 'hero') return HERO_WEIGHT;
  return unit.equipped === null ? BYSTANDER_WEIGHT : 1;
}
