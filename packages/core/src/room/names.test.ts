import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctName } from './distinct-name.ts';
import { cleanName } from './names.ts';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  ['  Ana \t María\r\n', 'Ana María'],
  ['Ana\u00a0\u3164María', 'Ana María'],
  ['Pen\u0303a', 'Peña'],
  ['\u202eAna\u202c\u0000', 'Ana'],
  ['\u200d Ana \ufe0f', 'Ana'],
  [`x${'\u0316'.repeat(40)}`, `x${'\u0316'.repeat(3)}`],
  [FAMILY.repeat(24), FAMILY.repeat(24)],
  ['🏴󠁧󠁢󠁳󠁣󠁴󠁿 ❤️', '🏴󠁧󠁢󠁳󠁣󠁴󠁿 ❤️'],
  ['می\u200cخواهم', 'می\u200cخواهم'],
])('%j is shown as %j', (typed, shown) => {
  expect(cleanName(typed)).toBe(shown);
});

test.each([
  '',
  ' \n',
  '\u200b',
  '\u200d\ufe0f',
  '\u0301',
  '\u115f\u1160',
  '\u{e0041}',
  'x'.repeat(25),
  FAMILY.repeat(25),
])('%j is no name', (typed) => {
  expect(cleanName(typed)).toBeUndefined();
});

test('a name that is already clean stays as it is', () => {
  const awkward = fc.constantFrom('a', 'n', ' ', '\u0303', '\u0316', '\u200b', '\u200d', '\u202e', '\n', '\ufe0f', '❤');
  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }));
  fc.assert(
    fc.property(typed.map(cleanName).filter(Boolean), (name) => {
      expect(cleanName(name)).toBe(name);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['Ana', ['Beto'], 'Ana'],
  ['Ana', ['ANA', 'Ana 2'], 'Ana 3'],
  ['Ａna', ['Ana'], 'Ａna 2'],
  ['Arnado', ['Amado'], 'Arnado 2'],
  ['T0ño', ['Tono'], 'T0ño 2'],
  ['小明', ['小红'], '小明'],
  ['🐔', ['🥚'], '🐔'],
  [`${'x'.repeat(21)} yz`, [`${'x'.repeat(21)} yz`], `${'x'.repeat(21)} 2`],
])('%s beside %j is %s', (name, taken, shown) => {
  expect(distinctName(name, taken)).toBe(shown);
});
