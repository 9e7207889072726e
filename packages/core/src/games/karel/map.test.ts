import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isHopeless } from './hopeless.ts';
import { describeMapMistake, parseMap, placeInMap, printMap } from './map.ts';
import { STAGES } from './stages.ts';
import { worldOf } from './testing/worlds.ts';

const CLEAN = '■ ● ⊙\n× ▼ .';

test('a map gives its board and robot', () => {
  expect(parseMap(CLEAN).world).toEqual({
    board: ['#oO', 'x..'],
    robot: { row: 1, column: 1, facing: 'south' },
    bag: 0,
    status: 'playing',
  });
});

test.each([
  '#oO\nxv.',
  '\ufeff#oO\r\nXV.\r\n',
  '#oO\rxv.',
  '\n\n   ■\t●\t⊙  \n \n ×\u00a0▼\u200b.\n',
  '＃ｏＯ\nｘ\u3000▼\ufe0f．',
])('%j is the same map', (text) => {
  expect(printMap(parseMap(text).world)).toBe(CLEAN);
});

test.each([
  [' \n', { code: 'empty' }],
  ['. o', { code: 'no-robot' }],
  ['> .\n. <', { code: 'second-robot', row: 1, column: 1 }],
  ['> . .\n\n. .', { code: 'ragged-row', row: 1, column: 2, cells: 2, expected: 3 }],
  ['>\n..', { code: 'ragged-row', row: 1, column: 1, cells: 2, expected: 1 }],
  ['> . 🪨', { code: 'unknown-symbol', row: 0, column: 2, symbol: '🪨' }],
  ['>'.padEnd(31, '.'), { code: 'too-big', row: 0, column: 30, limit: 30 }],
  [`>${'\n.'.repeat(30)}`, { code: 'too-big', row: 30, column: 0, limit: 30 }],
  ['>'.padEnd(20_001), { code: 'too-long', limit: 20_000 }],
])('a bad map is refused with its place (%#)', (text, mistake) => {
  expect(parseMap(text)).toEqual({ ok: false, mistake });
});

test('any text is a map that prints back to itself, or a mistake with words', () => {
  const maplike = fc.string({ unit: fc.constantFrom(...'....#oOx>■● \n\r'), maxLength: 12 });
  fc.assert(
    fc.property(fc.oneof(maplike, fc.string({ unit: 'binary' })), (text) => {
      const parsed = parseMap(text);
      if (parsed.ok) expect(parseMap(printMap(parsed.world))).toEqual(parsed);
      else
        expect(describeMapMistake(parsed.mistake)).toMatch(/^The map (is empty|has no robot|.* row \d+, column \d+)/s);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['>..\n.?.', 2, 2],
  ['\r\n> . .\r\n\r\n  . ? .', 4, 5],
  ['> . .\n. .  \n. . .', 2, 4],
])('the mistake in %j is at line %i, column %i of the text', (text, line, column) => {
  expect(placeInMap(text, parseMap(text).mistake)).toEqual({ line, column });
});

test('a map is hopeless when a rock is walled in or behind too many traps', () => {
  const hopeless = ['>#o', '>Oo', '>oOOo', '>oOoOOo', '>o#/.#o'];
  const possible = ['>oOo', '>ooOOo', '>xo', '>.#', ...STAGES.keys()];
  expect([...hopeless, ...possible].filter((map) => isHopeless(worldOf(map)))).toEqual(hopeless);
});
