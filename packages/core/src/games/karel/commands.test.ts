import { describe, expect, test } from 'vitest';
import { run } from './testing/worlds.ts';

describe('the cases of the rules', () => {
  test('move(4); pickRock() wins stage 1', () => {
    expect(run(1, 'move(4); pickRock()')).toMatchObject({ world: { status: 'won', bag: 1 }, output: [], steps: 5 });
  });

  test('move(9) keeps its steps and reports the rock once', () => {
    const { world, output } = run(1, 'move(9)');
    expect(world.robot).toEqual({ row: 1, column: 4, facing: 'east' });
    expect(output).toEqual([{ code: 'blocked-by-rock' }]);
  });

  test('move(0) moves nothing', () => {
    expect(run(1, 'move(0)')).toMatchObject({ world: { robot: { row: 1, column: 0 } }, output: [] });
  });

  test('the first distances on stages 1, 2 and 3, and none on stage 0', () => {
    expect([1, 2, 3, 0].map((stage) => run(stage, 'showInformation()').output[0].distance)).toEqual([5, 6, 5, null]);
  });

  test('an open trap loses, and ends the run', () => {
    const { world, output } = run(3, 'turnLeft(); move(2); repeat (3) { turnLeft() }; move(6); turnLeft()');
    expect(world).toMatchObject({ status: 'trapped', robot: { row: 2, column: 4, facing: 'east' } });
    expect(output).toEqual([{ code: 'fell-in-trap' }]);
  });
});

test.each([
  ['>', 'move()', 'blocked-by-edge'],
  ['^', 'move()', 'blocked-by-edge'],
  ['>#', 'move()', 'blocked-by-wall'],
  ['>o', 'move()', 'blocked-by-rock'],
  ['>', 'pickRock()', 'no-rock'],
  ['>x', 'pickRock()', 'rock-fills-trap'],
  ['>O', 'putRock()', 'bag-empty'],
  ['>o', 'pickRock(); putRock()', 'no-trap'],
  ['>ox', 'pickRock(); move(); putRock()', 'trap-already-filled'],
])('on %s, %s fails with %s and the program goes on', (map, source, code) => {
  expect(run(map, `${source}; trapAhead()`).output).toEqual([{ code }, map === '>O']);
});

test.each([
  ['>', [true, false, false]],
  ['>.', [true, false, true]],
  ['>#', [true, false, false]],
  ['>o', [false, false, false]],
  ['>O', [true, true, false]],
  ['>x', [false, false, true]],
])('on %s, noRockPresent, trapAhead and frontIsClear are %j', (map, values) => {
  expect(run(map, 'noRockPresent(); trapAhead(); frontIsClear()').output).toEqual(values);
});

test('a rock from the bag fills a trap, which is then safe and no longer a loose rock', () => {
  const source = 'pickRock(); noRockInBag(); move(); putRock(); noRockInBag(); move(); showInformation()';
  expect(run('>oOOo', source).output).toEqual([
    false,
    true,
    { code: 'information', rocks: 1, bag: 0, openTraps: 1, filledTraps: 1, distance: 2 },
  ]);
});

test('a fall does not take back a win', () => {
  expect(run('>oO', 'pickRock(); move(2)').world).toMatchObject({ status: 'won', robot: { column: 2 } });
});

test('a map without rocks is never won', () => {
  expect(run(0, 'move(); pickRock()').world).toMatchObject({ status: 'playing', robot: { row: 2, column: 1 } });
});

test.each([
  ['oo.^..o', 2],
  ['o..^.oo', 2],
  ['o.^.o/..o..', 1],
])('on %s the nearest rock is %i away', (map, distance) => {
  expect(run(map, 'showInformation()').output[0].distance).toBe(distance);
});
