import { describe, expect, test } from 'vitest';
import { blow, forecast } from './combat.ts';
import { fieldOf, item, openField, wielder } from './testing/scenes.ts';

const field = openField(5);

function damage(weapon, against, power = 10) {
  return blow(wielder('a', weapon, [0, 0], { items: [item(weapon, { power })] }), wielder('b', against, [0, 1])).damage;
}

describe('match-ups', () => {
  const HELD = ['sword', 'axe', 'spear', 'bow', 'light', 'dark', 'soul', 'staff', 'none'];

  test.each([
    ['sword', [31, 46, 11, 31, 46, 46, 46, 31, 31]],
    ['axe', [11, 31, 46, 31, 46, 46, 46, 31, 31]],
    ['spear', [46, 11, 31, 31, 46, 46, 46, 31, 31]],
    ['bow', [31, 31, 31, 31, 46, 46, 46, 31, 31]],
    ['light', [46, 46, 46, 46, 31, 46, 11, 46, 31]],
    ['dark', [46, 46, 46, 46, 11, 31, 46, 46, 31]],
    ['soul', [46, 46, 46, 46, 46, 11, 31, 46, 31]],
  ])('%s of power 31, on everything that can be held', (weapon, expected) => {
    expect(HELD.map((against) => damage(weapon, against, 31))).toEqual(expected);
  });

  test('power 10 on an Axe, and on a Dark book', () => {
    const onAxe = ['bow', 'sword', 'spear', 'light', 'dark', 'soul'].map((weapon) => damage(weapon, 'axe'));
    expect(onAxe).toEqual([10, 15, 0, 15, 15, 15]);
    expect(['bow', 'dark', 'soul', 'light'].map((weapon) => damage(weapon, 'dark'))).toEqual([15, 10, 0, 15]);
  });

  test('an item that is only carried does not count', () => {
    const unequipped = wielder('b', 'axe', [0, 1], { equipped: null });
    expect(forecast(field, wielder('a', 'sword', [0, 0]), unequipped)).toMatchObject({
      strike: { edge: 'even', damage: 10 },
      counter: null,
    });
  });
});

describe('counters', () => {
  test('a Spear leaves a Sword at 35, and the counter does nothing', () => {
    expect(forecast(field, wielder('a', 'spear', [0, 0]), wielder('b', 'sword', [0, 1]))).toEqual({
      strike: { weapon: 'spear', edge: 'strong', damage: 15, hp: 35 },
      counter: { weapon: 'sword', edge: 'weak', damage: 0, hp: 50 },
    });
  });

  test.each([
    ['an adjacent Bow', 'sword', wielder('b', 'bow', [0, 1])],
    ['a Sword two cells away', 'bow', wielder('b', 'sword', [0, 2])],
    ['a Staff', 'sword', wielder('b', 'staff', [0, 1])],
    ['an Alpaca', 'sword', wielder('b', 'none', [0, 1])],
    ['the fallen', 'sword', wielder('b', 'sword', [0, 1], { hp: 10 })],
  ])('there is none from %s', (_, weapon, defender) => {
    expect(forecast(field, wielder('a', weapon, [0, 0]), defender).counter).toBeNull();
  });

  test('range goes around walls', () => {
    const [archer, swordmaster] = [wielder('a', 'bow', [0, 0]), wielder('b', 'sword', [0, 1])];
    expect(forecast(fieldOf('|.', '..'), archer, swordmaster).counter).toBeNull();
    expect(forecast(fieldOf('|.', '..'), swordmaster, archer).counter).toMatchObject({ damage: 10 });
  });
});
