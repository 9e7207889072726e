import { EarlierFunctions } from '../language/functions.ts';
import { tokenize } from '../language/lexer.ts';
import type { KarelFunction } from '../language/syntax.ts';
import { withPlainLineEnds } from '../typed-text.ts';
import { onUnknownName } from './names.ts';
import { onBadNumber, onUnclosedBlock, onUnexpected } from './punctuation.ts';
import { type Advice, Reading } from './reading.ts';

/**
 * The true cause of a program's first mistake, with its place and its cure. The parser only says where it got stuck,
 * which is all that the room answers. This looks around that place for what the learner meant.
 */
export function adviseOn(source: string, functions: readonly KarelFunction[]): Advice | undefined {
  const parsed = new EarlierFunctions(functions).parse(source);
  if (parsed.ok) return undefined;
  const { mistake, stuck } = parsed;
  if ('limit' in mistake) {
    const { code, limit, ...place } = mistake;
    return { ...place, cause: code, word: String(limit), example: '' };
  }
  const reading = new Reading(tokenize(withPlainLineEnds(source)));
  const at = reading.indexAt(mistake);
  switch (mistake.code) {
    case 'expected':
    case 'unknown-symbol':
      return onUnexpected(reading, stuck?.index ?? at, stuck?.expected ?? 'statement');
    case 'unknown-name':
      return onUnknownName(reading, at, functions);
    case 'not-whole-number':
      return onBadNumber(reading, at);
    case 'unclosed-block':
      return onUnclosedBlock(reading, at);
    case 'name-taken':
      return reading.isTest(at)
        ? reading.advise('test-with-block', at, `if (${mistake.name}()) { … }`)
        : reading.advise('name-taken', at);
    default:
      return reading.advise(mistake.code, at);
  }
}
