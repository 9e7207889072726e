import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { tactics } from './index.ts';
import { start } from './testing/scenes.ts';
import { UNIT_KINDS } from './unit.ts';

const recruit = (kind, axes = 0) => ({ kind, items: Array(axes).fill('axe') });

describe('options', () => {
  test('have defaults', () => {
    expect(v.parse(tactics.options, {})).toEqual({ size: 'auto', maxRounds: 30, turnSeconds: 90 });
  });

  test.each([
    { size: 6 },
    { size: 22 },
    { maxRounds: 0 },
    { maxRounds: -2 },
    { turnSeconds: -1 },
    { seed: 'x'.repeat(65) },
  ])('%j is refused', (options) => expect(v.is(tactics.options, options)).toBe(false));
});

describe('armies', () => {
  test('the default has one of every unit, and all but the Alpaca are equipped', () => {
    const army = start('ab')
      .view(null)
      .units.filter(({ owner }) => owner === 'a');
    expect(army.map(({ kind }) => kind).sort()).toEqual([...UNIT_KINDS].sort());
    expect(army.filter(({ equipped }) => equipped === null).map(({ kind }) => kind)).toEqual(['alpaca']);
  });

  test('a chosen army takes the field, its Hero at the rear', () => {
    const { units } = start('ab', {}, { army: [recruit('alpaca', 12), recruit('hero')] }).view(null);
    expect(units.map(({ kind, items }) => `${kind} ${items.length}`)).toEqual([
      'alpaca 12',
      'hero 0',
      'alpaca 12',
      'hero 0',
    ]);
    expect(units[1]).toMatchObject({ row: 0, column: 0 });
  });

  test.each([
    ['needs-one-hero', []],
    ['needs-one-hero', [recruit('hero'), recruit('hero')]],
    ['too-many-units', [...UNIT_KINDS, 'alpaca'].map((kind) => recruit(kind))],
    ['too-many-of-a-kind', ['hero', 'archer', 'archer', 'archer'].map((kind) => recruit(kind))],
    ['overloaded', [recruit('hero', 4)]],
    ['too-many-items', [recruit('hero', 1), recruit('alpaca', 12)]],
    ['"dragon"', [recruit('hero'), recruit('dragon')]],
    ['Expected Array', 'hero'],
  ])('an army is refused with %s', (message, army) => {
    expect(() => v.parse(tactics.loadout, { army })).toThrow(message);
  });
});

test.each([
  { type: 'dance' },
  { type: 'move', unit: 0 },
  { type: 'attack', unit: '0', target: 1 },
  { type: 'give', unit: 0, slot: null, target: 1 },
  { type: 'equip', unit: 0, slot: 0.5 },
])('%j is not a command', (command) => {
  expect(v.is(tactics.command, command)).toBe(false);
});
