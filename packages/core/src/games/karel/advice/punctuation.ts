import { BUILT_INS } from '../language/names.ts';
import type { Expected } from '../language/syntax.ts';
import { FOREIGN_TESTS } from './foreign-words.ts';
import type { Advice, Reading } from './reading.ts';

/** More than this between a turn's brackets is an angle, and not a count. */
const MOST_TURNS = 44;

/** The token at `at` stands where something else was `expected`. */
export function onUnexpected(reading: Reading, at: number, expected: Expected): Advice {
  const rest = reading.restOfLine(at);
  const isAfterTest = reading.continuesLine(at) && reading.key(at - 1) === ')' && reading.isTest(at - 3);
  const isInCondition = isAfterTest || (expected === '{' && reading.continuesLine(at));
  if (isInCondition && /^([&|]|(and|or|y|o) )/.test(rest)) return reading.advise('two-tests', at);
  if (isInCondition && /^([=<>]|! =|is )/.test(rest)) return reading.advise('comparison', at);
  const mayEndHere = expected === ';' || expected === 'statement' || expected === '{';
  if (mayEndHere && /^(#|\/|- -|["'] ["'] ["']|< !)/.test(rest)) return reading.advise('comment', at);
  if (mayEndHere && reading.key(at) === ')') return reading.advise('extra-bracket', at);
  return READERS[expected](reading, at);
}

const READERS: Record<Expected, (reading: Reading, at: number) => Advice> = {
  '('(reading, at) {
    const name = BUILT_INS.get(reading.key(at - 1)) ?? reading.token(at - 1).text;
    const rest = reading.continuesLine(at) ? reading.restOfLine(at) : '';
    const count = /^(\[ |\{ )?(\d+)/.exec(rest)?.[2];
    if (name === 'repeat') return reading.advise('brackets', at - 1, `repeat (${count ?? 3}) { … }`);
    if (name !== 'if' && name !== 'while') {
      return reading.advise('brackets', at - 1, `${name}(${name === 'move' ? (count ?? '') : ''})`);
    }
    if (FOREIGN_TESTS.get(reading.key(at))?.cause === 'constant') return reading.advise('constant', at);
    const isNegated = /^(!|not )/.test(rest);
    const test = isNegated ? at + 1 : at;
    const condition = reading.isTest(test) ? `${isNegated ? '!' : ''}${reading.token(test).text}()` : '…';
    return reading.advise('brackets', at - 1, `${name} (${condition}) { … }`);
  },

  ')'(reading, at) {
    const opening = reading.openedBefore(at, '()');
    const name = reading.token(opening - 1).text;
    const rest = reading.continuesLine(at) ? reading.restOfLine(at) : '';
    const isClosedLater = rest.split(')').length > rest.split('(').length;
    if (!isClosedLater) return reading.advise('unclosed-bracket', opening);
    if (['move', 'repeat'].includes(name.toLowerCase())) return reading.advise('whole-number', at, countedForm(name));
    if (opening < at - 1) return reading.advise('two-tests', at);
    if (/^[^(]* \) \{/.test(rest) && !BUILT_INS.has(name.toLowerCase())) {
      return reading.advise('parameter', at, `${name}() { … }`);
    }
    const count = Number(reading.key(at));
    if (reading.isTest(opening - 1) || !Number.isInteger(count) || count < 2 || count > MOST_TURNS) {
      return reading.advise('takes-nothing', at, `${name}()`);
    }
    return { ...reading.advise('takes-no-count', at, `repeat (${count}) { ${name}() }`), word: name };
  },

  '{'(reading, at) {
    const owner = reading.ownerOf(at);
    if (reading.key(at) === ';' && reading.key(at + 1) === '{') return reading.advise('semicolon', at);
    if (owner === 'else' && reading.key(at) === '(') return reading.advise('else-with-test', at - 1);
    const head = owner === 'else' ? 'else' : `${owner} (…)`;
    return reading.advise('braces', reading.continuesLine(at) ? at : at - 1, `${head} { move() }`);
  },

  ';'(reading, at) {
    const owner = reading.token(reading.openedBefore(at - 1, '()') - 1).text;
    const count = /^(?:\* |x ?|× )(\d+)|^(\d+)/.exec(reading.restOfLine(at));
    if (reading.key(at) === 'else') return onStrayElse(reading, at);
    if (count) return reading.advise('use-repeat', at, `repeat (${count[1] ?? count[2]}) { ${owner}() }`);
    if (reading.key(at) === '{') return reading.advise('stray-block', at);
    const isSeparator = reading.token(at).kind === 'name' || [',', '.', '+', '&', ':'].includes(reading.key(at));
    return reading.advise(isSeparator ? 'separator' : 'stray-symbol', at);
  },

  statement(reading, at) {
    const key = reading.key(at);
    if (key === 'else') return onStrayElse(reading, at);
    if (key === '}') return reading.advise('extra-brace', at);
    if (key === '{') return reading.advise('stray-block', at);
    if (key === '?') return reading.advise('help', at);
    if (/^\d+ (\*|x|×|times|veces)( |$)/.test(reading.restOfLine(at))) {
      return reading.advise('use-repeat', at, `repeat (${key}) { … }`);
    }
    return reading.advise('stray-symbol', at);
  },

  test(reading, at) {
    if (!reading.continuesLine(at)) return reading.advise('needs-test', at - 1);
    const isCount = /^\d+ \)/.test(reading.restOfLine(at));
    return isCount
      ? reading.advise('use-repeat', at, `repeat (${reading.key(at)}) { … }`)
      : reading.advise('needs-test', at);
  },
};

function onStrayElse(reading: Reading, at: number): Advice {
  if (reading.key(at - 1) === ';' && reading.key(at - 2) === '}') return reading.advise('semicolon', at - 1);
  const isInsideIf = reading.ownerOf(reading.openedBefore(at, '{}')) === 'if';
  return reading.advise(isInsideIf ? 'else-inside-if' : 'stray-else', at);
}

/** What follows `move(` or `repeat (` is not a whole number. */
export function onBadNumber(reading: Reading, at: number): Advice {
  const owner = reading.key(at - 2);
  if (!reading.continuesLine(at) || ['{', '}'].includes(reading.key(at)))
    return reading.advise('unclosed-bracket', at - 1);
  if (owner === 'move' && /^-\d/.test(reading.key(at))) return reading.advise('only-forward', at);
  if (reading.isTest(at) || reading.key(at) === '!') return reading.advise('use-while', at);
  return reading.advise('whole-number', at, countedForm(owner));
}

/** Braces pair up from the inside, so the parser blames the outermost. The indentation tells which one was forgotten. */
export function onUnclosedBlock(reading: Reading, at: number): Advice {
  const indentOf = (index: number): number =>
    reading.tokens.find(({ line }) => line === reading.token(index).line)?.column ?? 0;
  for (const index of reading.tokens.keys()) {
    if (index <= at || reading.key(index) !== '}') continue;
    const opening = reading.openedBefore(index, '{}');
    if (indentOf(index) < indentOf(opening)) return reading.advise('unclosed-block', opening);
  }
  return reading.advise('unclosed-block', at);
}

function countedForm(name: string): string {
  return name.toLowerCase() === 'move' ? 'move(3)' : 'repeat (3) { … }';
}
