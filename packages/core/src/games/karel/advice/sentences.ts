import { TEST_NAMES } from '../language/names.ts';
import releasedSpanish from './released-spanish.json' with { type: 'json' };

const TESTS = TEST_NAMES.map((name) => `${name}()`).join(', ');

/** Each says the cause and then the cure, for the terminal. The page words each cause from its catalogs. */
const SENTENCES = {
  misspelt: '“{word}” is not known. Did you mean “{example}”?',
  'other-name': 'Here “{word}” is written {example}',
  undefined: '“{word}” is not known. To teach it to the robot, write {example}',
  'unknown-test': '“{word}” is not known. The tests are {tests}.',
  'not-a-test': '“{word}” is not a test. The tests are {tests}.',
  'right-turn': 'The robot only turns left. Teach it to turn right: {example}',
  'only-forward': 'The robot only goes forward. To turn it round, write repeat (2) { turnLeft() }',
  'only-ahead': 'The robot only sees and moves straight ahead. Turn it first, with turnLeft()',
  'function-word': 'A function needs no “{word}”. Write {example}',
  'bad-definition': 'A function is a name, brackets and braces: {example}',
  parameter: 'Functions take no parameters. Write {example}',
  'not-needed': '“{word}” is not needed. Delete it, and keep only the commands.',
  'use-repeat': 'To do something several times, write {example}',
  'use-while': 'A number goes here. To go on while a test is true, write while (…) { … }',
  variable: 'There are no variables. To count, write repeat (3) { … }',
  printing: 'There is no “{word}”. To see something, write showInformation(), or a test on its own line.',
  jump: 'There is no “{word}”: a block runs to its end. Delete it, or put the rest inside if (…) { … }',
  'block-word': 'Blocks need no “{word}”. They open with “{” and close with “}”.',
  object: 'Leave out “{word}” and the dot. Write {example}',
  help: '“{word}” is not a command. Type help in the command line to see them all.',
  reset: 'A program cannot reset the stage. Delete “{word}”, or type reset in the command line.',
  constant: 'There is no “{word}”. Use a test such as frontIsClear(), or repeat (99) { … }',
  'two-tests': 'Only one test fits here. For both, put one if inside another. For either, use else if.',
  comparison: 'A test is not compared with anything. Write it alone, or with “!” before it for the opposite.',
  'needs-test': 'A test is missing between the brackets, such as frontIsClear()',
  'test-with-block': 'A test needs “if” or “while” before it: {example}',
  brackets: 'Round brackets are missing. Write {example}',
  braces: 'What is to run goes between braces, as in {example}',
  'unclosed-bracket': 'This “(” is never closed. Add its “)”.',
  'unclosed-block': 'This “{” is never closed. Add a “}” after its last command.',
  'extra-bracket': 'This “)” closes nothing. Delete it.',
  'extra-brace': 'This “}” closes nothing. Delete it, or add its “{”.',
  'stray-block': 'These braces belong to nothing. Delete them, or put repeat (3), if (…) or while (…) before them.',
  'stray-else': '“else” has no “if”. Put it right after the “}” of an if.',
  'else-inside-if': 'The if is still open. Close it first: } else {',
  'else-with-test': '“else” takes no test. For another test, write else if (…) { … }',
  semicolon: 'This “;” ends the statement too soon. Delete it.',
  separator: 'Put each command on its own line, or a “;” between them.',
  'takes-nothing': 'Nothing goes between these brackets. Write {example}',
  'takes-no-count': '“{word}” takes no number. Write {example}',
  'whole-number': 'One whole number goes here, in digits, as in {example}',
  comment: 'A comment starts with // and runs to the end of its line.',
  'stray-symbol': '“{word}” has no meaning here. Delete it.',
  'name-taken':
    '“{word}” is part of the language. To use it, delete the braces. To make a function, pick another name.',
  'defined-twice': '“{word}” is defined twice. Rename one, or, to call it, leave out the braces.',
  'nested-function': '“{word}” is defined inside a block. Move it out, or add the missing “}” above it.',
  'too-long': 'The program is longer than {word} characters. Shorten it with repeat or a function.',
  'too-deep': 'More than {word} levels of nesting. Move some into a function.',
  'name-too-long': 'This name is longer than {word} characters. Shorten it.',
  'too-many-functions': 'More than {word} functions. Use one of their names again.',
  'functions-too-long': 'Your functions add up to more than {word} characters. Define one again, shorter.',
};

export type Cause = keyof typeof SENTENCES;

/** Spanish is frozen as it was released, for programs that ask for it. Neither the page nor the terminal does. */
export function wordAdvice(
  advice: { cause: Cause; word: string; example: string },
  language: 'en' | 'es' = 'en',
): string {
  const sentences = language === 'en' ? SENTENCES : { ...SENTENCES, ...releasedSpanish };
  const fields = { ...advice, tests: TESTS };
  return sentences[advice.cause].replace(/\{(word|example|tests)\}/g, (_, field: keyof typeof fields) => fields[field]);
}
