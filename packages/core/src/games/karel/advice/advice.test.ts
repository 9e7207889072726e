import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviseOn } from './advice.ts';
import { wordAdvice } from './sentences.ts';

test('a function from an earlier run is offered for a slip, and a word of the learner’s own is never foreign', () => {
  expect(adviseOn('clmb()', [{ name: 'climb', source: 'climb() {}' }])).toMatchObject({ example: 'climb' });
  expect(adviseOn('print() {} turnRight() {} def() {} print(); turnRight(); def()', [])).toBeUndefined();
});

test('any text gets no advice, or a whole sentence about a place within it', () => {
  const pieces = [
    ...'(){};!\n 3-.=:#',
    'move',
    'move(',
    'f()',
    'f() {',
    'if (',
    'trapAhead()',
    'else',
    'def ',
    'repeat',
  ];
  const sourcelike = fc.string({ unit: fc.constantFrom(...pieces) });
  fc.assert(
    fc.property(fc.oneof(sourcelike, fc.string({ unit: 'binary' })), (source) => {
      const advice = adviseOn(source, []);
      if (!advice) return;
      expect(advice.length).toBeGreaterThan(0);
      expect(advice.column - 1 + advice.length).toBeLessThanOrEqual(source.split(/\r\n?|\n/)[advice.line - 1].length);
      expect(wordAdvice(advice)).not.toMatch(/undefined|“”|[: ]$/);
    }),
    { numRuns: 3000 },
  );
});

test('a program that asks for Spanish still gets it', () => {
  expect(wordAdvice(adviseOn('mvoe()', []), 'es')).toBe('No existe «mvoe». ¿Quisiste decir «move»?');
});
