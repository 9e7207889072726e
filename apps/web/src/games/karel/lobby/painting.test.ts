import { LIMITS, parseMap, printMap, startingWorld } from '@oscurilandia/core/games/karel';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { painted, resized } from './painting.ts';

test('the robot’s brush moves it onto bare ground, and then turns it', () => {
  const moved = painted(startingWorld({ stage: 0, map: '> #' }), { row: 0, column: 1 }, 'robot');
  expect(printMap(moved)).toBe('. ►');
  expect(printMap(painted(moved, { row: 0, column: 1 }, 'robot'))).toBe('. ▲');
});

test('whatever is painted and resized comes back the same from its text', () => {
  const side = fc.integer({ min: 1, max: LIMITS.mapSide });
  const brush = fc.constantFrom('wall', 'rock', 'trap', 'filledTrap', 'robot', 'ground');
  const edits = fc.array(fc.record({ rows: side, columns: side, row: fc.nat(3), column: fc.nat(3), brush }));
  fc.assert(
    fc.property(edits, (all) => {
      let world = startingWorld({ stage: 3 });
      for (const { rows, columns, row, column, brush } of all) {
        world = painted(resized(world, { rows, columns }), { row: row % rows, column: column % columns }, brush);
        expect(parseMap(printMap(world))).toEqual({ ok: true, world });
      }
    }),
  );
});
