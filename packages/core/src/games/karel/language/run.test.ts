import { describe, expect, test } from 'vitest';
import { run, worldOf } from '../testing/worlds.ts';
import { checkProgram, runProgram } from './run.ts';

const TOO_MANY_STEPS = { code: 'too-many-steps', limit: 10_000 };
const TOO_MANY_CALLS = { code: 'too-many-calls', limit: 100 };

function trace(source, functions = []) {
  const steps = [];
  return { result: runProgram(source, worldOf(1), functions, (step) => steps.push(step)), steps };
}

describe('limits', () => {
  test.each([
    ['while (noRockInBag()) {}', [TOO_MANY_STEPS]],
    ['repeat (10000) {}', []],
    ['repeat (10001) {}', [TOO_MANY_STEPS]],
    [`repeat (${'9'.repeat(400)}) { repeat (0) { move() } }`, [TOO_MANY_STEPS]],
    ['repeat (9997) {} move(4)', [TOO_MANY_STEPS]],
    ['f() { f() } f()', [TOO_MANY_CALLS]],
    [`f() {${'repeat (1) {'.repeat(31)} f() ${'}'.repeat(31)}} f()`, [TOO_MANY_CALLS]],
    ['f() {} repeat (500) { f() }', []],
  ])('a run stops past a limit and says which (%#)', (source, output) => {
    expect(run(1, source).output).toEqual(output);
  });

  test('100 calls deep is allowed', () => {
    expect(run(1, 'f() { noRockInBag(); f() } f()').output).toEqual([...Array(100).fill(true), TOO_MANY_CALLS]);
  });

  test('long output is cut, and still says why the run stopped', () => {
    const { output } = run(1, 'while (noRockInBag()) { trapAhead() }');
    expect(output).toEqual([...Array(100).fill(false), { code: 'output-cut', limit: 100 }, TOO_MANY_STEPS]);
  });

  test('there is room for only so many functions, but one can always be replaced', () => {
    const functions = (count, body) =>
      Array.from({ length: count }, (_, index) => ({ name: `f${index}`, source: `f${index}() {${body}}` }));
    expect(checkProgram('g() {}', functions(100, ''))).toMatchObject({ code: 'too-many-functions' });
    expect(checkProgram('g() {}', functions(3, ' '.repeat(3992)))).toMatchObject({ code: 'functions-too-long' });
    expect(checkProgram('F0() {}', functions(100, ''))).toBeUndefined();
  });
});

test('an earlier function calls the newest definition of another', () => {
  const { defined } = run(1, 'step() { move() } twice() { step(); step() }');
  expect(run(1, 'twice()', defined).world.robot.column).toBe(2);
  expect(run(1, 'STEP() { move(2) } twice()', defined).world.robot.column).toBe(4);
});

describe('a trace', () => {
  test('has the line, the world and the printed line of each step', () => {
    const { steps } = trace('repeat (2) {\nmove(3)\n}\nnoRockPresent()');
    expect(steps.map(({ at, world, printed }) => [at.line, world.robot.column, printed])).toEqual([
      [1, 0, undefined],
      [2, 1, undefined],
      [2, 2, undefined],
      [2, 3, undefined],
      [1, 3, undefined],
      [2, 4, undefined],
      [2, 4, { code: 'blocked-by-rock' }],
      [4, 4, false],
    ]);
  });

  test('lights the call while a function from an earlier run is running', () => {
    const { defined } = run(1, 'inner() {\n\n\nmove() }\nouter() { inner() }');
    expect(trace('\nouter()', defined).steps.map(({ at }) => at.line)).toEqual([2, 2, 2]);
  });

  test('agrees with the run that is not traced', () => {
    const source = 'while (noRockInBag()) { move(); showInformation() }';
    const { result, steps } = trace(source);
    expect(result).toEqual(run(1, source));
    expect(steps.flatMap(({ printed }) => printed ?? [])).toEqual(result.output);
    expect(steps.at(-1).world).toBe(result.world);
  });
});
