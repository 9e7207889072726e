import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { cleanName } from './names.ts';
import { NAME_LANGUAGES, suggestedNameIn, suggestedNames } from './suggested-names.ts';

test.each([
  ['en', '2c89f739'],
  ['es', '0fe2d79f'],
  ['pt-BR', 'e3be4315'],
  ['fr', 'c798e94e'],
  ['de', '5f30a5ca'],
])('the names released in %s, from which stored logs deal, have not changed', (language, digest) => {
  expect(createHash('sha1').update(suggestedNames(language).join()).digest('hex').slice(0, 8)).toBe(digest);
});

test.each(NAME_LANGUAGES)('%s has twelve adjectives for twelve animals, and a seat can take each name', (language) => {
  const names = suggestedNames(language);
  expect(new Set(names).size).toBe(144);
  expect(names.map((name) => cleanName(name))).toEqual(names);
});

test('only a suggested name is translated', () => {
  const names = ['Swift Owl', 'Búho Alegre', 'Swift Ana'];
  expect(names.map((name) => suggestedNameIn('es', name))).toEqual(['Búho Alegre', 'Búho Alegre', 'Swift Ana']);
  expect(names.map((name) => suggestedNameIn('en', name))).toEqual(['Swift Owl', 'Swift Owl', 'Swift Ana']);
});
