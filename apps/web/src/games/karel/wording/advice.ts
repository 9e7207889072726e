import { t } from '@lingui/core/macro';
import { type Advice, TEST_NAMES } from '@oscurilandia/core/games/karel';

const tests = TEST_NAMES.map((name) => `${name}()`).join(', ');
// A brace in a message would open a placeholder, so code that has one is passed in.
const [open, close] = ['{', '}'];

/** Each says the cause and then the cure. A test holds the English to the terminal's, which has no catalog. */
export const ADVICE: Record<Advice['cause'], (advice: Pick<Advice, 'word' | 'example'>) => string> = {
  misspelt: ({ word, example }) => t`“${word}” is not known. Did you mean “${example}”?`,
  'other-name': ({ word, example }) => t`Here “${word}” is written ${example}`,
  undefined: ({ word, example }) => t`“${word}” is not known. To teach it to the robot, write ${example}`,
  'unknown-test': ({ word }) => t`“${word}” is not known. The tests are ${tests}.`,
  'not-a-test': ({ word }) => t`“${word}” is not a test. The tests are ${tests}.`,
  'right-turn': ({ example }) => t`The robot only turns left. Teach it to turn right: ${example}`,
  'only-forward': () =>
    t`The robot only goes forward. To turn it round, write ${{ code: 'repeat (2) { turnLeft() }' }}`,
  'only-ahead': () => t`The robot only sees and moves straight ahead. Turn it first, with turnLeft()`,
  'function-word': ({ word, example }) => t`A function needs no “${word}”. Write ${example}`,
  'bad-definition': ({ example }) => t`A function is a name, brackets and braces: ${example}`,
  parameter: ({ example }) => t`Functions take no parameters. Write ${example}`,
  'not-needed': ({ word }) => t`“${word}” is not needed. Delete it, and keep only the commands.`,
  'use-repeat': ({ example }) => t`To do something several times, write ${example}`,
  'use-while': () => t`A number goes here. To go on while a test is true, write ${{ code: 'while (…) { … }' }}`,
  variable: () => t`There are no variables. To count, write ${{ code: 'repeat (3) { … }' }}`,
  printing: ({ word }) =>
    t`There is no “${word}”. To see something, write showInformation(), or a test on its own line.`,
  jump: ({ word }) =>
    t`There is no “${word}”: a block runs to its end. Delete it, or put the rest inside ${{ code: 'if (…) { … }' }}`,
  'block-word': ({ word }) => t`Blocks need no “${word}”. They open with “${open}” and close with “${close}”.`,
  object: ({ word, example }) => t`Leave out “${word}” and the dot. Write ${example}`,
  help: ({ word }) => t`“${word}” is not a command. Type help in the command line to see them all.`,
  reset: ({ word }) => t`A program cannot reset the stage. Delete “${word}”, or type reset in the command line.`,
  constant: ({ word }) =>
    t`There is no “${word}”. Use a test such as frontIsClear(), or ${{ code: 'repeat (99) { … }' }}`,
  'two-tests': () => t`Only one test fits here. For both, put one if inside another. For either, use else if.`,
  comparison: () => t`A test is not compared with anything. Write it alone, or with “!” before it for the opposite.`,
  'needs-test': () => t`A test is missing between the brackets, such as frontIsClear()`,
  'test-with-block': ({ example }) => t`A test needs “if” or “while” before it: ${example}`,
  brackets: ({ example }) => t`Round brackets are missing. Write ${example}`,
  braces: ({ example }) => t`What is to run goes between braces, as in ${example}`,
  'unclosed-bracket': () => t`This “(” is never closed. Add its “)”.`,
  'unclosed-block': () => t`This “${open}” is never closed. Add a “${close}” after its last command.`,
  'extra-bracket': () => t`This “)” closes nothing. Delete it.`,
  'extra-brace': () => t`This “${close}” closes nothing. Delete it, or add its “${open}”.`,
  'stray-block': () =>
    t`These braces belong to nothing. Delete them, or put repeat (3), if (…) or while (…) before them.`,
  'stray-else': () => t`“else” has no “if”. Put it right after the “${close}” of an if.`,
  'else-inside-if': () => t`The if is still open. Close it first: ${{ code: '} else {' }}`,
  'else-with-test': () => t`“else” takes no test. For another test, write ${{ code: 'else if (…) { … }' }}`,
  semicolon: () => t`This “;” ends the statement too soon. Delete it.`,
  separator: () => t`Put each command on its own line, or a “;” between them.`,
  'takes-nothing': ({ example }) => t`Nothing goes between these brackets. Write ${example}`,
  'takes-no-count': ({ word, example }) => t`“${word}” takes no number. Write ${example}`,
  'whole-number': ({ example }) => t`One whole number goes here, in digits, as in ${example}`,
  comment: () => t`A comment starts with // and runs to the end of its line.`,
  'stray-symbol': ({ word }) => t`“${word}” has no meaning here. Delete it.`,
  'name-taken': ({ word }) =>
    t`“${word}” is part of the language. To use it, delete the braces. To make a function, pick another name.`,
  'defined-twice': ({ word }) => t`“${word}” is defined twice. Rename one, or, to call it, leave out the braces.`,
  'nested-function': ({ word }) =>
    t`“${word}” is defined inside a block. Move it out, or add the missing “${close}” above it.`,
  'too-long': ({ word: limit }) =>
    t`The program is longer than ${limit} characters. Shorten it with repeat or a function.`,
  'too-deep': ({ word: limit }) => t`More than ${limit} levels of nesting. Move some into a function.`,
  'name-too-long': ({ word: limit }) => t`This name is longer than ${limit} characters. Shorten it.`,
  'too-many-functions': ({ word: limit }) => t`More than ${limit} functions. Use one of their names again.`,
  'functions-too-long': ({ word: limit }) =>
    t`Your functions add up to more than ${limit} characters. Define one again, shorter.`,
};
