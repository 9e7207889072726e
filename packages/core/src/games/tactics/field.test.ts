import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCells, indexOfCell } from '../../grid/cell.ts';
import { DEFAULT_ARMY } from './army.ts';
import { deploy } from './battle.ts';
import { blow } from './combat.ts';
import { areLinked, distance, pathBetween, within } from './field.ts';
import { FIELD_SIZES, fieldSizeFor, startAreas } from './start-areas.ts';
import { cell, fieldOf, openField } from './testing/scenes.ts';
import { heldBy } from './unit.ts';

const PLAYER_COUNTS = [2, 3, 4, 5, 6, 7, 8];
const sides = (count, army = DEFAULT_ARMY) => Array.from({ length: count }, (_, seat) => ({ owner: `p${seat}`, army }));
const anySize = fc.oneof(fc.constant('auto'), fc.integer(FIELD_SIZES));
const anyBattle = (players = fc.constantFrom(...PLAYER_COUNTS)) =>
  fc.tuple(players, anySize, fc.string()).map(([count, size, seed]) => deploy(sides(count), size, seed));

describe('distance', () => {
  test('is 4 across a fully linked 3 by 3', () => {
    expect(distance(openField(3), cell(0, 0), cell(2, 2))).toBe(4);
  });

  test('follows links, both ways', () => {
    const field = fieldOf('|..', '.+.', '...');
    expect(distance(field, cell(0, 0), cell(0, 1))).toBe(3);
    expect(distance(field, cell(0, 1), cell(0, 0))).toBe(3);
    expect(areLinked(field, cell(1, 2), cell(1, 1))).toBe(false);
    expect(areLinked(field, cell(2, 1), cell(1, 1))).toBe(false);
    expect(pathBetween(field, cell(0, 0), cell(0, 1))).toEqual([cell(0, 0), cell(1, 0), cell(1, 1), cell(0, 1)]);
    expect(pathBetween(field, cell(0, 0), cell(0, 3))).toEqual([]);
  });
});

describe('a generated field', () => {
  test('is connected', () => {
    fc.assert(
      fc.property(anyBattle(), ({ field }) => {
        expect(within(field, cell(0, 0))).toHaveLength(field.rows * field.columns);
      }),
    );
  });

  test('puts every Hero as far from its nearest rival as any other, to within a step', () => {
    fc.assert(
      fc.property(anyBattle(), ({ field, units }) => {
        const heroes = units.filter(({ kind }) => kind === 'hero');
        const nearest = heroes.map((hero) =>
          Math.min(...heroes.filter((rival) => rival !== hero).map((rival) => distance(field, hero, rival))),
        );
        expect(Math.max(...nearest) - Math.min(...nearest)).toBeLessThanOrEqual(1);
      }),
    );
  });

  test('is the same from both sides of a duel', () => {
    fc.assert(
      fc.property(anyBattle(fc.constant(2)), ({ field, units }) => {
        const seenBy = (player, cells) =>
          units.filter(({ owner }) => owner === player).map((unit) => cells.map((to) => distance(field, unit, to)));
        expect(seenBy('p0', allCells(field))).toEqual(seenBy('p1', allCells(field).reverse()));
      }),
      { numRuns: 20 },
    );
  });

  test('has walls that change with the seed, but not with the armies', () => {
    const { field } = deploy(sides(2), 'auto', 'one');
    expect(field.walls.join('')).toMatch(/[|_+]/);
    expect(deploy(sides(2), 'auto', 'two').field).not.toEqual(field);
    expect(deploy(sides(2, [{ kind: 'hero', items: [] }]), 'auto', 'one').field).toEqual(field);
  });
});

describe('start areas', () => {
  test('the field grows with the players, and past a size too small for them', () => {
    expect(PLAYER_COUNTS.map((players) => fieldSizeFor(players, 'auto'))).toEqual([8, 9, 10, 11, 13, 15, 17]);
    expect(PLAYER_COUNTS.map((players) => fieldSizeFor(players, 7))).toEqual([7, 7, 7, 9, 10, 12, 13]);
  });

  test.each(PLAYER_COUNTS)('those of %i players never overlap, at any size', (players) => {
    for (let asked = FIELD_SIZES.min; asked <= FIELD_SIZES.max; asked++) {
      const size = fieldSizeFor(players, asked);
      const cells = startAreas(size, players).flat();
      expect(new Set(cells.map((place) => indexOfCell(openField(size), place))).size).toBe(7 * players);
    }
  });

  test.each(PLAYER_COUNTS)('with the defaults, the first turn of %i players cannot fell a Hero', (players) => {
    const { field, units } = deploy(sides(players), 'auto', 'any');
    const open = openField(field.rows);
    for (const hero of units.filter(({ kind }) => kind === 'hero')) {
      for (const { owner } of sides(players).filter((side) => side.owner !== hero.owner)) {
        const damage = units
          .filter((unit) => unit.owner === owner && distance(open, unit, hero) <= unit.movement + heldBy(unit).maxRange)
          .reduce((sum, unit) => sum + blow(unit, hero).damage, 0);
        expect(damage).toBeLessThan(hero.hp);
      }
    }
  });
});
