import { availableParallelism } from 'node:os';
import { catalog } from '@oscurilandia/core/catalog';
import { SingleBar } from 'cli-progress';
import { INTERRUPTED, onInterrupt } from '../programs/process-group.ts';
import { type ContestFlags, readContest } from './contest.ts';
import { leagueOf } from './league.ts';
import { leagueTable, titleOf } from './league-table.ts';
import { Referee } from './referee.ts';
import type { Outcome } from './series.ts';
import { showReplays } from './watch.ts';
import { Workers } from './workers.ts';

export interface ArenaFlags extends ContestFlags {
  jobs?: number;
  json?: true;
}

/** Only the result goes to standard output. */
export async function runArena(names: string[], flags: ArenaFlags): Promise<void> {
  const { contest, series } = readContest(names, flags, catalog);
  const workers = new Workers(Math.min(series.length, flags.jobs ?? (flags.debug ? 1 : availableParallelism())));
  const outcomes: Outcome[] = [];
  const progress = new SingleBar({
    format: '{bar} {value} of {total} matches, {duration_formatted}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  const referee = new Referee(contest.bots, {
    say: (text) => console.error(`${process.stderr.isTTY ? '\r\x1b[K' : ''}\n${text}`),
    withdraw: (bot, fault) => workers.withdraw(bot, fault),
  });
  let interrupt = (): void => workers.stop();
  onInterrupt(() => interrupt());

  console.error(titleOf(contest));
  if (!flags.debug) progress.start(contest.matches, 0);
  await workers.play(contest, series, (outcome) => {
    referee.review(outcome);
    outcomes.push(outcome);
    progress.update(outcomes.length);
  });
  progress.stop();
  if (outcomes.length < contest.matches) {
    console.error(`Stopped after ${outcomes.length} of ${contest.matches} matches.`);
    process.exit(INTERRUPTED);
  }

  const { matches, seed } = contest;
  const league = leagueOf(contest.bots, outcomes);
  console.log(flags.json ? JSON.stringify({ matches, seed, bots: league }) : leagueTable(contest, league));
  interrupt = () => process.exit();
  if (flags.watch) console.error(`\n${await showReplays(contest, outcomes)}`);
}
