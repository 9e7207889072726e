import type { BotLevel, BotPlan, Moment, Ms, PlayerId } from '../../../game.ts';
import type { Random } from '../../../random.ts';
import { whyNotEquip } from '../legality.ts';
import type { Order } from '../orders.ts';
import { attackTargets, giveTargets, healTargets, moveRange } from '../ranges.ts';
import type { TacticsTypes, TacticsView } from '../types.ts';
import { canEquip, type Unit } from '../unit.ts';
import { Judge } from './judge.ts';
import { STYLES, type Style } from './styles.ts';

/** Time for onlookers to follow what the bot did last. */
const PAUSE_MS: Ms = 450;

/** A course of action for one unit, such as "move there, change books, attack him". */
interface Plan {
  firstStep: Order;
  /** Compared with the unit doing nothing. */
  gain: number;
}

interface Outlook {
  view: TacticsView;
  style: Style;
  judge: Judge;
  random: Random;
}

/** Takes the first step of the best plan that any unit has, and ends the turn when no plan gains anything. */
export function tacticsBot(
  seat: PlayerId,
  view: TacticsView,
  level: BotLevel,
  { random }: Moment,
): BotPlan<TacticsTypes> | undefined {
  if (view.turn !== seat) return undefined;
  const style = STYLES[level];
  const outlook = { view, style, random, judge: new Judge(view, seat, style) };
  const army = view.units.filter(({ owner }) => owner === seat);
  const [gift] = style.managesItems ? army.flatMap((unit) => gifts(view, unit)) : [];
  const order = gift ?? best(army.flatMap((unit) => plans(outlook, unit)))?.firstStep ?? { type: 'endTurn' };
  return { command: { ...order, turn: view.turnNumber }, afterMs: PAUSE_MS };
}

/** Only moves are misjudged. A unit moves once, whereas a bot that wavered between books could do so for ever. */
function plans(outlook: Outlook, unit: Unit): Plan[] {
  const { view, style, judge, random } = outlook;
  const here = judge.place(unit);
  const moves = moveRange(view, unit).map((to): Plan => {
    const there = { ...unit, ...to };
    const action = best(actions(outlook, there))?.gain ?? 0;
    const error = (random.fraction() - 0.5) * style.error;
    return { firstStep: { type: 'move', unit: unit.id, to }, gain: judge.place(there) - here + action + error };
  });
  return [...actions(outlook, unit), ...moves];
}

/** The attacks and heals open to a unit where it stands, the item in hand first so that it wins ties. */
function actions({ view, style, judge }: Outlook, unit: Unit): Plan[] {
  if (unit.acted) return [];
  const withItem = (holder: Unit): Plan[] => [
    ...attackTargets(view, holder).map((target) => planTo('attack', holder, target, judge.attack(holder, target))),
    ...healTargets(view, holder).map((target) => planTo('heal', holder, target, judge.heal(holder, target))),
  ];
  const spares = [...unit.items.keys()].filter((slot) => slot !== unit.equipped && !whyNotEquip(unit, slot));
  const afterChanging = (style.managesItems ? spares : []).flatMap((slot) =>
    withItem({ ...unit, equipped: slot }).map(
      ({ gain }): Plan => ({ firstStep: { type: 'equip', unit: unit.id, slot }, gain }),
    ),
  );
  return [...withItem(unit), ...afterChanging];
}

function planTo(type: 'attack' | 'heal', unit: Unit, target: Unit, gain: number): Plan {
  return { firstStep: { type, unit: unit.id, target: target.id }, gain };
}

/** Items that the unit cannot use, for neighbours who can. They are never passed on again. */
function gifts(view: TacticsView, unit: Unit): Order[] {
  return unit.items.flatMap(({ kind }, slot) =>
    (canEquip(unit.kind, kind) ? [] : giveTargets(view, unit, slot))
      .filter((ally) => ally.owner === unit.owner && canEquip(ally.kind, kind))
      .map((ally): Order => ({ type: 'give', unit: unit.id, slot, target: ally.id })),
  );
}

/** The first of the plans that gain most, if any gains at all. */
function best(candidates: Plan[]): Plan | undefined {
  return candidates.reduce<Plan | undefined>((top, plan) => (plan.gain > (top?.gain ?? 0) ? plan : top), undefined);
}
