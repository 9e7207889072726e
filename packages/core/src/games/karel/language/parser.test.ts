import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../testing/worlds.ts';
import { checkProgram } from './run.ts';

const nested = (depth) => `${'repeat (1) {'.repeat(depth)}move()${'}'.repeat(depth)}`;

test.each([
  'go() { if (frontIsClear()) { move(2) } else { pickRock() } }; repeat (3) { go() }',
  'GO(){IF(FRONTISCLEAR()){MOVE(2)}ELSE{pickrock()}}REPEAT(3){Go()}',
  '\ufeffgo ( )\r\n{\r\n\tif ( frontIsClear ( ) )\r\n{ move( 02 ) }\r\n// or\r\nelse\r\n{ pickRock() } }\r\nrepeat(3){go()}',
  '走（）｛if（！！frontIsClear（））｛move（２）；｝else｛pickRock（）｝｝；\u3000repeat（３）｛走（）｝／／ 好',
  'repeat (3) { señal() };;\r\rSEÑAL() { if (!(frontIsClear())) { pickRock() } else {\u200b move(2) } }',
])('source as people type it: %j', (source) => {
  expect(run(1, source)).toMatchObject({ world: { status: 'won' }, output: [], steps: 14, length: 5 });
});

test.each([
  ['move()\r\n  mvoe()', 2, 3, { code: 'unknown-name', name: 'mvoe', nearest: 'move', length: 4 }],
  ['turn left()', 1, 1, { code: 'unknown-name', nearest: 'turnLeft' }],
  ['whlie (trapAhead()) {}', 1, 1, { code: 'unknown-name', nearest: 'while' }],
  ['climb() {}\nclim()', 2, 1, { code: 'unknown-name', nearest: 'climb' }],
  ['constructor()', 1, 1, { code: 'unknown-name' }],
  ['if (trapAhed()) {}', 1, 5, { code: 'unknown-name', nearest: 'trapAhead' }],
  ['if (move()) {}', 1, 5, { code: 'not-a-test', name: 'move' }],
  ['while () {}', 1, 8, { code: 'expected', expected: 'test' }],
  ['move\nmove()', 1, 1, { code: 'expected', expected: '(' }],
  ['turnLeft(2)', 1, 10, { code: 'expected', expected: ')' }],
  ['move(;', 1, 6, { code: 'expected', expected: ')' }],
  ['repeat (2) move()', 1, 12, { code: 'expected', expected: '{' }],
  ['move() move()', 1, 8, { code: 'expected', expected: ';' }],
  ['move() }', 1, 8, { code: 'expected', expected: 'statement' }],
  ['else {}', 1, 1, { code: 'expected', expected: 'statement' }],
  ['move()。', 1, 7, { code: 'unknown-symbol', symbol: '。' }],
  ['move()\n# go', 2, 1, { code: 'unknown-symbol', symbol: '#' }],
  ['move(-1)', 1, 6, { code: 'not-whole-number', length: 2 }],
  ['move(1.5)', 1, 6, { code: 'not-whole-number', length: 3 }],
  ['repeat () {}', 1, 9, { code: 'not-whole-number' }],
  ['repeat (2) {\nmove()', 1, 12, { code: 'unclosed-block' }],
  ['Move() {}', 1, 1, { code: 'name-taken' }],
  ['f() {} F() {}', 1, 8, { code: 'defined-twice' }],
  ['f() { g() {} }', 1, 7, { code: 'nested-function' }],
  ['f'.repeat(41), 1, 1, { code: 'name-too-long' }],
  [nested(33), 1, 33 * 12, { code: 'too-deep', limit: 32 }],
  [`!${'('.repeat(3000)}`, 1, 34, { code: 'too-deep' }],
  [`\n${' '.repeat(4000)}`, 2, 4000, { code: 'too-long', limit: 4000 }],
])('a mistake has its place (%#)', (source, line, column, problem) => {
  expect(checkProgram(source, [])).toMatchObject({ ...problem, line, column });
});

test('source right at the limits is accepted, with Windows line ends too', () => {
  for (const source of [nested(32), '\r\n'.repeat(4000), `${'!'.repeat(3000)}trapAhead()`, '']) {
    expect(checkProgram(source, [])).toBeUndefined();
  }
});

test('any text runs, or has a mistake that lies within it', () => {
  const pieces = [
    ...'(){};!\n 3',
    'move()',
    'move(',
    'f()',
    'f() {',
    'if (trapAhead()) {',
    'else',
    'repeat (9) {',
    '//',
  ];
  const sourcelike = fc.string({ unit: fc.constantFrom(...pieces) });
  fc.assert(
    fc.property(fc.oneof(sourcelike, fc.string({ unit: 'binary' })), (source) => {
      const result = run(3, source);
      if (result.ok) return void expect(result.steps).toBeLessThanOrEqual(10_000);
      const { line, column, length } = result.detail;
      expect(column).toBeGreaterThan(0);
      expect(column - 1 + length).toBeLessThanOrEqual(source.split(/\r\n?|\n/)[line - 1].length);
    }),
    { numRuns: 3000 },
  );
});
