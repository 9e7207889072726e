import { distance } from 'fastest-levenshtein';
import type { ActionName, TestName } from '../commands.ts';

type CommandName = ActionName | 'showInformation';

export const COMMAND_NAMES: readonly CommandName[] = ['move', 'turnLeft', 'pickRock', 'putRock', 'showInformation'];
export const TEST_NAMES: readonly TestName[] = ['noRockPresent', 'noRockInBag', 'trapAhead', 'frontIsClear'];
const KEYWORDS = ['if', 'else', 'while', 'repeat'] as const;

export type BuiltInName = CommandName | TestName | (typeof KEYWORDS)[number];

export const BUILT_INS: ReadonlyMap<string, BuiltInName> = new Map(
  [...COMMAND_NAMES, ...TEST_NAMES, ...KEYWORDS].map((name) => [keyOf(name), name]),
);

/** What every spelling of one name has in common. */
export function keyOf(name: string): string {
  return name.toLowerCase();
}

export function isTestName(name: string | undefined): name is TestName {
  return TEST_NAMES.includes(name as TestName);
}

/** Edits count as a share of the longer name, or `turn` would be as near to `if` as to `turnLeft`. */
export function nearestName(name: string, known: readonly string[]): string {
  const gaps = known.map((other) => distance(keyOf(name), keyOf(other)) / Math.max(name.length, other.length));
  return known[gaps.indexOf(Math.min(...gaps))] ?? name;
}
