import { distance } from 'fastest-levenshtein';
import { BUILT_INS, TEST_NAMES } from '../language/names.ts';
import type { KarelFunction } from '../language/syntax.ts';
import { FOREIGN_COMMANDS, FOREIGN_KEYWORDS, FOREIGN_TESTS, type Meaning, squashed } from './foreign-words.ts';
import type { Advice, Reading } from './reading.ts';

const LONGEST_PHRASE = 6;
const BLOCK_WORDS = ['if', 'else', 'while', 'repeat'];

/** A name that the language does not have, where a statement or a test should be. */
export function onUnknownName(reading: Reading, at: number, earlier: readonly KarelFunction[]): Advice {
  return ['(', '!'].includes(reading.key(at - 1)) ? inCondition(reading, at) : inStatement(reading, at, earlier);
}

function inCondition(reading: Reading, at: number): Advice {
  const known = new Map([...FOREIGN_TESTS, ...spellings(TEST_NAMES)]);
  if (['not', 'no'].includes(reading.key(at)) && reading.isTest(at + 1)) return reading.advise('other-name', at, '!');
  const phrase = phraseAt(reading, at, known);
  if (phrase) return phrase;
  if (['not', 'no'].includes(reading.key(at))) return reading.advise('other-name', at, '!');
  if (/^\S+ [<>=!]/.test(reading.restOfLine(at))) return reading.advise('variable', at);
  return nearMiss(reading, at, known) ?? reading.advise('unknown-test', at);
}

function inStatement(reading: Reading, at: number, earlier: readonly KarelFunction[]): Advice {
  const name = reading.token(at).text;
  const line = reading.restOfLine(at);
  const defined = reading.tokens.filter((token, index) => token.kind === 'name' && isHead(reading, index));
  const own = [...earlier.map((kept) => kept.name), ...defined.map(({ text }) => text)];
  const known = new Map([...FOREIGN_COMMANDS, ...FOREIGN_TESTS, ...spellings([...BUILT_INS.values(), ...own])]);

  const arrow = /(\S+) = (\( \) = >|function)/.exec(line);
  if (arrow) return reading.advise('bad-definition', at, `${originalOf(reading, arrow[1])}() { … }`);
  const keyword = phraseAt(reading, at, FOREIGN_KEYWORDS);
  if (keyword?.cause === 'function-word') return onFunctionWord(reading, keyword, at);
  if (keyword) return keyword;
  if (/^\S+ (=|\+ [+=]|- [-=])/.test(line)) return reading.advise('variable', at);
  if (reading.key(at + 1) === '.') return reading.advise('object', at, `${reading.token(at + 2).text || 'move'}()`);
  const counted = /^move(\d+)$/i.exec(name);
  if (counted) return reading.advise('brackets', at, `move(${counted[1]})`);
  return (
    nearMiss(reading, at, new Map(spellings(BLOCK_WORDS))) ??
    failedDefinitionOf(reading, at) ??
    phraseAt(reading, at, known) ??
    nearMiss(reading, at, known) ??
    reading.advise('undefined', at, `${name}() { … }`)
  );
}

function onFunctionWord(reading: Reading, keyword: Advice, at: number): Advice {
  const [words = ''] = reading.restOfLine(at).split(/ [({:]| as\b| como\b/);
  const name = words.split(' ').at(-1);
  const isNamed = name !== undefined && !keyword.word.toLowerCase().endsWith(name) && /^[\p{L}_]/u.test(name);
  if (/ class /.test(`${words} `)) return { ...keyword, cause: 'not-needed' };
  return { ...keyword, example: `${isNamed ? originalOf(reading, name) : 'hop'}() { … }` };
}

/** The name may be unknown only because its definition, here or further down, is written as in another language. */
function failedDefinitionOf(reading: Reading, at: number): Advice | undefined {
  const example = `${reading.token(at).text}() { … }`;
  for (const index of reading.tokens.keys()) {
    if (reading.key(index) !== reading.key(at)) continue;
    const line = reading.restOfLine(index);
    if (FOREIGN_KEYWORDS.get(reading.key(index - 1))?.cause === 'function-word') {
      return reading.advise('function-word', index - 1, example);
    }
    if (/^\S+ \( [^(){]+ \) \{/.test(line)) return reading.advise('parameter', index + 2, example);
    if (/^\S+ (\{|(\( \) )?[:=])/.test(line)) return reading.advise('bad-definition', index, example);
  }
  return undefined;
}

/** The longest run of words, joined by spaces or hyphens, that `known` has. */
function phraseAt(reading: Reading, at: number, known: ReadonlyMap<string, Meaning>): Advice | undefined {
  const first = reading.token(at);
  let found: Advice | undefined;
  let word = '';
  for (let index = at; index < at + LONGEST_PHRASE * 2; index++) {
    const { kind, text, column, length } = reading.token(index);
    if ((kind !== 'name' && text !== '-') || (index > at && !reading.continuesLine(index))) break;
    word = word.padEnd(column - first.column) + text;
    const meaning = kind === 'name' && known.get(squashed(word));
    if (meaning)
      found = { ...reading.advise(meaning.cause, at, meaning.example), word, length: column + length - first.column };
  }
  return found;
}

/**
 * A slip of the fingers: two letters swapped, or up to one edit in four and two in all. Opposites such as `turnRight`
 * are in `known` themselves, so a slip on one is nearer to it than to its opposite.
 */
function nearMiss(reading: Reading, at: number, known: ReadonlyMap<string, Meaning>): Advice | undefined {
  const typed = squashed(reading.token(at).text);
  const letters = (word: string): string => [...word].sort().join('');
  const gapTo = (word: string): number => Math.min(distance(typed, word), letters(typed) === letters(word) ? 1 : 3);
  const [nearest] = [...known]
    .map(([word, meaning]) => ({ word, meaning, gap: gapTo(word), isOwn: meaning.cause === 'misspelt' }))
    .filter(({ word, gap, isOwn }) => gap <= Math.min(2, word.length / 4) && (isOwn || word.length > 6))
    .sort((a, b) => a.gap - b.gap || Number(b.isOwn) - Number(a.isOwn));
  return nearest && reading.advise(nearest.meaning.cause, at, nearest.meaning.example);
}

function spellings(names: readonly string[]): [string, Meaning][] {
  return names.map((name) => [squashed(name), { cause: 'misspelt', example: name }]);
}

function isHead(reading: Reading, index: number): boolean {
  return ['(', ')', '{'].every((text, offset) => reading.key(index + 1 + offset) === text);
}

/** A name as the learner capitalised it. */
function originalOf(reading: Reading, key = ''): string {
  return reading.tokens.find(({ text }) => text.toLowerCase() === key)?.text ?? key;
}
