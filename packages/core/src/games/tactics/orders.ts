import { type PlayerId, type Refused, refuse } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Battle } from './battle.ts';
import { forecast, healing } from './combat.ts';
import { figureOf, type TacticsEvent } from './events.ts';
import { pathBetween } from './field.ts';
import type { Item } from './item.ts';
import { type OrderRefusal, whyNotAttack, whyNotEquip, whyNotGive, whyNotHeal, whyNotMove } from './legality.ts';
import { heldBy, type Unit, type UnitId, withoutItem } from './unit.ts';

/** What a player tells one of their units to do. */
export type Order =
  | { type: 'move'; unit: UnitId; to: Cell }
  | { type: 'attack'; unit: UnitId; target: UnitId }
  | { type: 'heal'; unit: UnitId; target: UnitId }
  | { type: 'equip'; unit: UnitId; slot: number | null }
  | { type: 'give'; unit: UnitId; slot: number; target: UnitId };

export type Outcome = { ok: true; units: Unit[]; events: TacticsEvent[] } | Refused<OrderRefusal>;

interface Effect {
  changed: Unit[];
  events: TacticsEvent[];
}

/** The units after an order, and what happened. It alters nothing, so a client can try an order before sending it. */
export function carryOut(battle: Battle, player: PlayerId, order: Order): Outcome {
  const effect = effectOf(battle, player, order);
  if (typeof effect === 'string') return refuse(effect);
  const units = battle.units.map((unit) => effect.changed.find(({ id }) => id === unit.id) ?? unit);
  const falls = units.filter(({ hp }) => hp === 0).map((unit) => ({ type: 'fall' as const, unit: figureOf(unit) }));
  return { ok: true, units: units.filter(({ hp }) => hp > 0), events: [...effect.events, ...falls] };
}

function effectOf(battle: Battle, player: PlayerId, order: Order): Effect | OrderRefusal {
  const unit = battle.units.find(({ id }) => id === order.unit);
  if (!unit) return 'no-such-unit';
  if (unit.owner !== player) return 'not-your-unit';
  if (order.type === 'move') return whyNotMove(battle, unit, order.to) ?? move(battle, unit, order.to);
  if (order.type === 'equip') return whyNotEquip(unit, order.slot) ?? equip(unit, order.slot);

  const target = battle.units.find(({ id }) => id === order.target);
  if (!target) return 'no-such-target';
  if (order.type === 'attack') return whyNotAttack(battle, unit, target) ?? attack(battle, unit, target);
  if (order.type === 'heal') return whyNotHeal(battle, unit, target) ?? heal(unit, target);
  return whyNotGive(battle, unit, order.slot, target) ?? give(unit, order.slot, target);
}

function move({ field }: Battle, unit: Unit, to: Cell): Effect {
  const moved = { ...unit, row: to.row, column: to.column, moved: true };
  return { changed: [moved], events: [{ type: 'move', unit: figureOf(moved), path: pathBetween(field, unit, to) }] };
}

function attack({ field }: Battle, unit: Unit, target: Unit): Effect {
  const { strike, counter } = forecast(field, unit, target);
  const events: TacticsEvent[] = [{ type: 'strike', unit: figureOf(unit), target: figureOf(target), ...strike }];
  if (counter) events.push({ type: 'counter', unit: figureOf(target), target: figureOf(unit), ...counter });
  const attacker = { ...unit, hp: counter?.hp ?? unit.hp, acted: true };
  return { changed: [attacker, { ...target, hp: strike.hp }], events };
}

function heal(unit: Unit, target: Unit): Effect {
  const amount = healing(unit, target);
  const healed = { ...target, hp: target.hp + amount };
  return {
    changed: [{ ...unit, acted: true }, healed],
    events: [{ type: 'heal', unit: figureOf(unit), target: figureOf(target), amount, hp: healed.hp }],
  };
}

function equip(unit: Unit, slot: number | null): Effect {
  const equipped = { ...unit, equipped: slot };
  return { changed: [equipped], events: [{ type: 'equip', unit: figureOf(unit), item: heldBy(equipped).kind }] };
}

function give(unit: Unit, slot: number, target: Unit): Effect {
  const item = unit.items[slot] as Item;
  return {
    changed: [withoutItem(unit, slot), { ...target, items: [...target.items, item] }],
    events: [{ type: 'give', unit: figureOf(unit), target: figureOf(target), item: item.kind }],
  };
}
