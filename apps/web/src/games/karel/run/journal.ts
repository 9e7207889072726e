import { type Cell, sameCell } from '@oscurilandia/core';
import type { Advice, OutputLine } from '@oscurilandia/core/games/karel';
import type { Playback } from './playback.ts';

const ENTRIES_KEPT = 200;

export type Entry =
  | { kind: 'command'; source: string }
  /** `line` is where in the editor's program it was printed. */
  | { kind: 'printed'; output: OutputLine; line: number | undefined; times: number }
  | { kind: 'mistake'; advice: Advice; origin: Playback['origin'] }
  /** A run with no command to run. It may have defined a function. */
  | { kind: 'idle'; name: string | undefined }
  | { kind: 'program' | 'trapped' | 'reset' | 'won' };

/** What the robot has said, and where it has been. */
export interface Journal {
  readonly entries: readonly Entry[];
  /** How many older entries are no longer kept. */
  readonly dropped: number;
  /** Each stretch between two cells once, however often it was walked. */
  readonly trail: ReadonlyMap<string, readonly [Cell, Cell]>;
}

export const EMPTY_JOURNAL: Journal = { entries: [], dropped: 0, trail: new Map() };

export function withEntries(journal: Journal, ...added: Entry[]): Journal {
  const entries = [...journal.entries, ...added];
  const excess = Math.max(0, entries.length - ENTRIES_KEPT);
  return { ...journal, entries: entries.slice(excess), dropped: journal.dropped + excess };
}

/** Adds the steps that have been shown. */
export function withPlayback(journal: Journal, { source, origin, start, steps, defined, position }: Playback): Journal {
  const entries: Entry[] = [origin === 'line' ? { kind: 'command', source } : { kind: 'program' }];
  if (steps.length === 0) entries.push({ kind: 'idle', name: defined[0]?.name });
  const trail = new Map(journal.trail);
  let before = start;
  for (const { at, world, printed } of steps.slice(0, position)) {
    const [from, to] = [before.robot, world.robot];
    if (!sameCell(from, to)) trail.set(`${from.row + to.row} ${from.column + to.column}`, [from, to]);
    if (printed !== undefined) print(entries, printed, origin === 'editor' ? at.line : undefined);
    if (world.status === 'won' && before.status !== 'won') entries.push({ kind: 'won' });
    before = world;
  }
  return withEntries({ ...journal, trail }, ...entries);
}

/** A loop that prints the same line over and over gets it once, with a count. */
function print(entries: Entry[], output: OutputLine, line: number | undefined): void {
  const last = entries.at(-1);
  const repeats =
    last?.kind === 'printed' && last.line === line && JSON.stringify(last.output) === JSON.stringify(output);
  if (repeats) last.times++;
  else entries.push({ kind: 'printed', output, line, times: 1 });
}
