import { carryOut, forecast } from '@oscurilandia/core/games/tactics';
import { expect, test } from 'vitest';
import {
  battleOf,
  fieldOf,
  item,
  unit,
  wielder,
} from '../../../../../packages/core/src/games/tactics/testing/scenes.ts';
import { ordersFor, plansOf, reachOf } from './plans.ts';

const sorcerer = (place, rest = {}) => unit('a', 'sorcerer', place, { items: [item('light'), item('dark')], ...rest });

test('the rules accept every plan, and it ends as forecast', () => {
  const field = fieldOf('.|...', '._...', '.....', '..+..', '.....');
  const battle = battleOf([sorcerer([0, 0]), wielder('b', 'soul', [1, 2]), wielder('b', 'axe', [3, 0])], field);
  const plans = plansOf(battle, battle.units[0]);
  expect(new Set(plans.map(({ actor, target }) => `${actor.equipped} ${target.id}`)).size).toBe(4);
  for (const plan of plans) {
    let { units } = battle;
    for (const order of ordersFor(units[0], plan)) {
      const outcome = carryOut({ field, units }, 'a', order);
      expect(outcome.ok).toBe(true);
      units = outcome.units;
    }
    const { strike, counter } = forecast(field, plan.actor, plan.target);
    expect([units[plan.target.id].hp, units[0].hp]).toEqual([strike.hp, counter?.hp ?? 50]);
  }
});

test('the first plan keeps the item in hand and the cell, when they will do', () => {
  const battle = battleOf([sorcerer([0, 0], { equipped: 1 }), wielder('b', 'axe', [0, 1])]);
  const [first] = plansOf(battle, battle.units[0]);
  expect(ordersFor(battle.units[0], first)).toEqual([{ type: 'attack', unit: 0, target: 1 }]);
});

test('a unit that must walk goes further to avoid a counter', () => {
  const battle = battleOf([sorcerer([0, 0]), wielder('b', 'bow', [0, 4])]);
  expect(plansOf(battle, battle.units[0])[0].actor).toMatchObject({ row: 0, column: 3 });
});

test('an alpaca, and a unit that has acted, reach nothing', () => {
  const alpaca = unit('a', 'alpaca', [1, 1], { items: [item('sword')] });
  const battle = battleOf([sorcerer([0, 0], { acted: true }), alpaca, wielder('b', 'axe', [0, 1])]);
  for (const idle of battle.units.slice(0, 2)) expect([plansOf(battle, idle), reachOf(battle, idle)]).toEqual([[], []]);
});
