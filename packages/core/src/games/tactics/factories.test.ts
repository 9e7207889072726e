import { describe, expect, test } from 'vitest';
import { EMPTY_HAND, ITEM_KINDS, makeItem } from './item.ts';
import { canEquip, heldBy, makeUnit, UNIT_KINDS } from './unit.ts';

describe('items', () => {
  test.each(ITEM_KINDS)('a default %s is strong enough for a weak hit to count', (kind) => {
    expect(makeItem(kind).power).toBeGreaterThan(20);
  });

  test('a name and a power can be chosen, or everything', () => {
    const named = { name: 'Colada', power: 40 };
    expect(makeItem('sword', named)).toEqual({ kind: 'sword', ...named, minRange: 1, maxRange: 1 });
    const all = { name: 'Longbow', power: 5, minRange: 3, maxRange: 6 };
    expect(makeItem('bow', all)).toEqual({ kind: 'bow', ...all });
  });

  test.each([
    ['bow', { minRange: 1 }, 'minRange must be a whole number of at least 2, not 1'],
    ['axe', { minRange: 0 }, 'minRange'],
    ['axe', { minRange: 3, maxRange: 2 }, 'maxRange'],
    ['axe', { power: -1 }, 'power'],
    ['axe', { power: 1.5 }, 'power'],
  ])('there is no %s with %o', (kind, chosen, message) => {
    expect(() => makeItem(kind, chosen)).toThrow(message);
  });
});

describe('units', () => {
  test('each class equips its own items', () => {
    const table = UNIT_KINDS.map((unit) => [unit, ITEM_KINDS.filter((item) => canEquip(unit, item))]);
    expect(Object.fromEntries(table)).toEqual({
      hero: ['spear'],
      fighter: ['axe'],
      swordmaster: ['sword'],
      archer: ['bow'],
      sorcerer: ['light', 'dark', 'soul'],
      cleric: ['staff'],
      alpaca: [],
    });
  });

  test('hit points and movement have defaults, and can be chosen', () => {
    expect(makeUnit('hero')).toMatchObject({ hp: 100, maxHp: 100, movement: 3, items: [] });
    expect(makeUnit('hero', { hp: 50, movement: 2 })).toMatchObject({ hp: 50, maxHp: 50, movement: 2 });
    expect(() => makeUnit('hero', { hp: 0 })).toThrow('hp');
    expect(() => makeUnit('hero', { movement: -1 })).toThrow('movement');
  });

  test('a new unit holds the first item it can equip, or else the null item', () => {
    const items = [makeItem('axe'), makeItem('dark'), makeItem('soul')];
    expect(heldBy(makeUnit('sorcerer', { items })).kind).toBe('dark');
    expect(heldBy(makeUnit('archer', { items }))).toBe(EMPTY_HAND);
  });

  test('only an Alpaca carries more than three items', () => {
    const items = Array(4).fill(makeItem('axe'));
    for (const kind of UNIT_KINDS.filter((other) => other !== 'alpaca')) {
      expect(() => makeUnit(kind, { items })).toThrow('carries 3 items, not 4');
    }
    expect(makeUnit('alpaca', { items }).items).toHaveLength(4);
  });
});
