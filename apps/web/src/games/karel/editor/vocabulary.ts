import { t } from '@lingui/core/macro';
import { type BuiltInName, COMMAND_NAMES, TEST_NAMES } from '@oscurilandia/core/games/karel';

export interface Word {
  name: BuiltInName | 'function';
  kind: 'command' | 'test' | 'block';
  /** As the reference shows it. */
  form: string;
  /** As it is inserted: a CodeMirror snippet, in which `#{}` is a place to fill in. */
  template: string;
}

const BODY = '{\n\t#{}\n}';

export const WORDS: readonly Word[] = [
  ...COMMAND_NAMES.map((name): Word => ({ name, kind: 'command', form: `${name}()`, template: `${name}()` })),
  { name: 'repeat', kind: 'block', form: 'repeat (n) { … }', template: `repeat (#{1:2}) ${BODY}` },
  { name: 'while', kind: 'block', form: 'while (…) { … }', template: `while (#{frontIsClear()}) ${BODY}` },
  { name: 'if', kind: 'block', form: 'if (…) { … }', template: `if (#{frontIsClear()}) ${BODY}` },
  { name: 'else', kind: 'block', form: 'else { … }', template: `else ${BODY}` },
  { name: 'function', kind: 'block', form: 'turnRight() { … }', template: `#{turnRight}() ${BODY}` },
  ...TEST_NAMES.map((name): Word => ({ name, kind: 'test', form: `${name}()`, template: `${name}()` })),
];

export const MEANINGS: Record<Word['name'], () => string> = {
  move: () => t`One cell ahead. move(3) goes three.`,
  turnLeft: () => t`A quarter turn to the left.`,
  pickRock: () => t`Takes the rock ahead.`,
  putRock: () => t`Fills the trap ahead with a rock from the bag.`,
  showInformation: () => t`Counts rocks and traps, and tells how far the nearest rock is.`,
  repeat: () => t`Runs the block n times.`,
  while: () => t`Runs the block for as long as the test is true.`,
  if: () => t`Runs the block if the test is true. A ! before a test turns it round.`,
  else: () => t`After an if: runs when its test was false.`,
  function: () => t`A command of your own, by any name. It lasts for the match.`,
  noRockPresent: () => t`True unless a rock or a filled trap is ahead.`,
  noRockInBag: () => t`True if the bag is empty.`,
  trapAhead: () => t`True if an open trap is ahead.`,
  frontIsClear: () => t`True if a step ahead is safe.`,
};
