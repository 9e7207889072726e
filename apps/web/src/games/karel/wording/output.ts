import { t } from '@lingui/core/macro';
import type { OutputLine } from '@oscurilandia/core/games/karel';
import { type Wording, wordWith } from './by-code.ts';

type Report = Exclude<OutputLine, boolean>;

const REPORTS: Wording<Report> = {
  'blocked-by-edge': () => t`Cannot move: the edge of the map is ahead.`,
  'blocked-by-wall': () => t`Cannot move: a wall is ahead.`,
  'blocked-by-rock': () => t`Cannot move: a rock is ahead.`,
  'no-rock': () => t`Cannot pick: there is no rock ahead.`,
  'rock-fills-trap': () => t`Cannot pick: that rock is filling a trap.`,
  'bag-empty': () => t`Cannot put: the bag is empty.`,
  'no-trap': () => t`Cannot put: there is no trap ahead.`,
  'trap-already-filled': () => t`Cannot put: that trap is already filled.`,
  information: ({ rocks, bag, openTraps, filledTraps, distance }) =>
    t`Rocks on the map: ${rocks}. In the bag: ${bag}. Open traps: ${openTraps}. Filled traps: ${filledTraps}.` +
    (distance === null ? '' : ` ${t`Distance to the nearest rock: ${distance}.`}`),
  'output-cut': ({ limit }) => t`Only the first ${limit} lines are shown.`,
  'fell-in-trap': () => t`The robot fell into a trap.`,
  'too-many-steps': ({ limit }) => t`Stopped after ${limit} steps. Does a loop never end?`,
  'too-many-calls': ({ limit }) => t`Stopped at ${limit} calls inside one another. Does a function always call itself?`,
};

export function wordOutput(line: OutputLine): string {
  if (typeof line !== 'boolean') return wordWith<Report>(REPORTS, line);
  return line
    ? t({ message: 'true', context: 'what a test answers' })
    : t({ message: 'false', context: 'what a test answers' });
}
