import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCells } from '../../grid/cell.ts';
import { carryOut } from './orders.ts';
import { attackTargets, canStillAct, giveTargets, healTargets, itemRange, moveRange } from './ranges.ts';
import { battleOf, cell, fieldOf, item, openField, unit, wielder } from './testing/scenes.ts';
import { canEquip, heldBy, UNIT_CLASSES } from './unit.ts';

/** Player `a` gives the order to the first unit. */
const order = (units, details, field) => carryOut(battleOf(units, field), 'a', { unit: 0, ...details });
const attack = { type: 'attack', target: 1 };
const heal = { type: 'heal', target: 1 };
const give = { type: 'give', slot: 0, target: 1 };
const kinds = ({ items }) => items.map(({ kind }) => kind);

describe('moving', () => {
  const units = [unit('a', 'alpaca', [0, 0], { movement: 2 }), unit('b', 'alpaca', [0, 1])];
  const moveTo = (row, column, field = openField(3)) => order(units, { type: 'move', to: cell(row, column) }, field);

  test('passes through other units', () => {
    const { units: after, events } = moveTo(0, 2);
    expect(after[0]).toMatchObject({ row: 0, column: 2, moved: true, acted: false });
    expect(events).toMatchObject([{ type: 'move', unit: { id: 0 }, path: [cell(0, 0), cell(0, 1), cell(0, 2)] }]);
  });

  test.each([
    [2, 2, 'too-far'],
    [0, 1, 'cell-taken'],
    [0, 0, 'cell-taken'],
    [-1, 0, 'off-field'],
    [0, 3, 'off-field'],
  ])('to (%i, %i) is refused as %s', (row, column, error) => {
    expect(moveTo(row, column)).toEqual({ ok: false, error });
  });

  test('does not pass through walls', () => {
    expect(moveTo(0, 2, fieldOf('.|.', '...', '...')).error).toBe('too-far');
  });

  test('is allowed once, before or after acting', () => {
    const step = { type: 'move', to: cell(1, 0) };
    expect(order([{ ...units[0], acted: true }], step).ok).toBe(true);
    expect(order([{ ...units[0], moved: true }], step).error).toBe('already-moved');
  });
});

describe('attacking', () => {
  test('hurts both, and uses up the action of the attacker alone', () => {
    const { units, events } = order([wielder('a', 'sword', [0, 0]), wielder('b', 'light', [0, 1], { hp: 40 })], attack);
    expect(units).toMatchObject([
      { hp: 35, acted: true, moved: false },
      { hp: 25, acted: false },
    ]);
    expect(events).toMatchObject([
      { type: 'strike', unit: { id: 0 }, target: { id: 1 }, weapon: 'sword', damage: 15, hp: 25 },
      { type: 'counter', unit: { id: 1 }, target: { id: 0 }, weapon: 'light', damage: 15, hp: 35 },
    ]);
  });

  test.each([
    ['defender', 50, 3, 1],
    ['attacker', 10, 50, 0],
  ])('a %s at 0 leaves the field', (_, attackerHp, defenderHp, fallen) => {
    const pair = [wielder('a', 'axe', [0, 0], { hp: attackerHp }), wielder('b', 'axe', [0, 1], { hp: defenderHp })];
    const { units, events } = order(pair, attack);
    expect(units.map(({ id }) => id)).toEqual([1 - fallen]);
    expect(events.at(-1)).toMatchObject({ type: 'fall', unit: { id: fallen } });
  });
});

describe('healing', () => {
  test.each([
    [10, 11],
    [10_000, 50],
  ])('a Staff of power %i takes an ally from 1 to %i, and draws no counter', (power, hp) => {
    const cleric = unit('a', 'cleric', [0, 0], { items: [item('staff', { power })] });
    const { units, events } = order([cleric, wielder('a', 'axe', [0, 1], { hp: 1 })], heal);
    expect(units).toMatchObject([{ hp: 50, acted: true }, { hp }]);
    expect(events).toMatchObject([{ type: 'heal', amount: hp - 1, hp }]);
  });
});

describe('items', () => {
  const sorcerer = (equipped) =>
    unit('a', 'sorcerer', [0, 0], { items: [item('light'), item('dark'), item('soul')], equipped });

  test('equipping is free, and so is emptying the hand', () => {
    const spent = { ...sorcerer(0), moved: true, acted: true };
    expect(heldBy(order([spent], { type: 'equip', slot: 2 }).units[0]).kind).toBe('soul');
    expect(order([spent], { type: 'equip', slot: null }).events).toMatchObject([{ type: 'equip', item: 'none' }]);
  });

  test.each([
    [0, 'light'],
    [1, 'none'],
    [2, 'soul'],
    [null, 'none'],
  ])('giving the middle item, even to an enemy, with slot %s in hand leaves %s in hand', (equipped, held) => {
    const { units, events } = order([sorcerer(equipped), unit('b', 'sorcerer', [1, 0])], { ...give, slot: 1 });
    expect(units.map(kinds)).toEqual([['light', 'soul'], ['dark']]);
    expect(units.map((holder) => heldBy(holder).kind)).toEqual([held, 'none']);
    expect(units[0]).toMatchObject({ moved: false, acted: false });
    expect(events).toMatchObject([{ type: 'give', item: 'dark' }]);
  });

  test('nothing is handed through a wall', () => {
    expect(order([sorcerer(0), unit('a', 'alpaca', [0, 1])], give, fieldOf('|.', '..')).error).toBe('not-adjacent');
  });

  test('are conserved, and stay within what each unit can carry and hold', () => {
    const first = battleOf([
      sorcerer(1),
      unit('a', 'alpaca', [0, 1], { items: [item('bow'), item('staff'), item('axe')] }),
      wielder('a', 'axe', [1, 1]),
      wielder('b', 'sword', [1, 0]),
    ]);
    const everything = ({ units }) => units.flatMap(kinds).sort();
    const anyOrder = fc.record({
      type: fc.constantFrom('give', 'give', 'equip'),
      unit: fc.nat(3),
      target: fc.nat(3),
      slot: fc.nat(3),
    });
    fc.assert(
      fc.property(fc.array(anyOrder, { minLength: 40, maxLength: 60 }), (orders) => {
        const last = { ...first };
        for (const next of orders) last.units = carryOut(last, last.units[next.unit].owner, next).units ?? last.units;
        expect(everything(last)).toEqual(everything(first));
        for (const holder of last.units) {
          expect(holder.items.length).toBeLessThanOrEqual(UNIT_CLASSES[holder.kind].carries);
          expect(holder.equipped === null || canEquip(holder.kind, heldBy(holder).kind)).toBe(true);
        }
      }),
    );
  });
});

describe('refusals', () => {
  const mine = (held, rest) => wielder('a', held, [0, 0], rest);
  const enemy = wielder('b', 'axe', [0, 1], { hp: 1 });
  const ally = { ...enemy, owner: 'a' };

  test.each([
    ['no-such-unit', mine('axe'), enemy, { ...attack, unit: 9 }],
    ['not-your-unit', mine('axe'), enemy, { ...attack, unit: 1, target: 0 }],
    ['no-such-target', mine('axe'), enemy, { ...attack, target: 9 }],
    ['already-acted', mine('axe', { acted: true }), enemy, attack],
    ['no-weapon', mine('axe', { equipped: null }), enemy, attack],
    ['no-weapon', mine('staff'), enemy, attack],
    ['not-an-enemy', mine('axe'), ally, attack],
    ['not-an-enemy', mine('axe'), enemy, { ...attack, target: 0 }],
    ['out-of-range', mine('axe'), { ...enemy, row: 1 }, attack],
    ['out-of-range', mine('bow'), enemy, attack],
    ['already-acted', mine('staff', { acted: true }), ally, heal],
    ['no-staff', mine('axe'), ally, heal],
    ['self-target', mine('staff', { hp: 1 }), ally, { ...heal, target: 0 }],
    ['not-an-ally', mine('staff'), enemy, heal],
    ['not-wounded', mine('staff'), { ...ally, hp: 50 }, heal],
    ['out-of-range', mine('staff'), { ...ally, column: 3 }, heal],
    ['no-such-item', mine('axe'), ally, { type: 'equip', slot: 1 }],
    ['cannot-equip', mine('none', { items: [item('axe')] }), ally, { type: 'equip', slot: 0 }],
    ['no-such-item', mine('axe'), ally, { ...give, slot: -1 }],
    ['self-target', mine('axe'), ally, { ...give, target: 0 }],
    ['not-adjacent', mine('axe'), { ...ally, row: 1 }, give],
    ['no-free-slot', mine('axe'), { ...ally, items: Array(3).fill(item('axe')) }, give],
  ])('%s (%#)', (error, first, second, details) => {
    expect(order([first, second], details)).toEqual({ ok: false, error });
  });
});

describe('ranges', () => {
  const battle = battleOf(
    [
      wielder('a', 'bow', [0, 0]),
      wielder('b', 'axe', [0, 1]),
      wielder('a', 'staff', [1, 0]),
      wielder('a', 'none', [2, 0], { hp: 1 }),
    ],
    fieldOf('|..', '...', '...'),
  );
  const [archer, fighter, cleric, alpaca] = battle.units;

  test('the move range is every cell that a move is accepted to', () => {
    const accepted = allCells(battle.field).filter((to) => carryOut(battle, 'a', { type: 'move', unit: 0, to }).ok);
    expect(accepted).toEqual([cell(1, 1), cell(1, 2), cell(2, 1)]);
    expect(moveRange(battle, archer)).toEqual(accepted);
  });

  test('an item reaches a ring of cells, and an empty hand none', () => {
    expect(itemRange(battle, archer)).toEqual([cell(1, 1), cell(2, 0), cell(0, 1), cell(1, 2), cell(2, 1)]);
    expect(itemRange(battle, alpaca)).toEqual([]);
  });

  test('targets are those that the order is accepted for', () => {
    expect(attackTargets(battle, archer)).toEqual([fighter]);
    expect(healTargets(battle, cleric)).toEqual([alpaca]);
    expect(giveTargets(battle, cleric, 0)).toEqual([archer, alpaca]);
  });

  test('a unit that has moved can still act only if it has a target', () => {
    expect(battle.units.map((each) => canStillAct(battle, { ...each, moved: true }))).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(canStillAct(battle, alpaca)).toBe(true);
  });
});
