import Table from 'cli-table3';
import { type Contest, labelOf } from './contest.ts';
import { canTellApart, type LeagueRow } from './league.ts';

const percent = (share: number): string => (100 * share).toFixed(1);

export function titleOf({ game, options, bots, seats, matches, seed }: Contest): string {
  const { mode } = options as { mode?: string };
  const tournament = bots.length > seats ? `, ${seats} of the ${bots.length} bots in each` : '';
  const count = matches === 1 ? '1 match' : `${matches} matches`;
  return `${count} of ${game}${mode ? ` (${mode})` : ''}${tournament}, with --seed ${seed}`;
}

export function leagueTable({ bots }: Contest, league: LeagueRow[]): string {
  const rows = league.map((row, bot) => ({ ...row, name: labelOf(bots, bot) }));
  rows.sort((a, b) => b.winShare - a.winShare || b.meanScore - a.meanScore);
  const table = new Table({
    head: ['', 'Bot', 'Wins', 'Margin', 'Mean score', 'Matches', 'Forfeits'],
    colAligns: ['right', 'left', 'right', 'right', 'right', 'right', 'right'],
    style: { head: [], border: [], compact: true },
  });
  for (const [index, { name, winShare, margin, meanScore, matches, forfeits }] of rows.entries()) {
    table.push([
      index + 1,
      name,
      `${percent(winShare)}%`,
      `±${percent(margin)}`,
      meanScore.toFixed(1),
      matches,
      forfeits,
    ]);
  }
  return [table.toString(), ...verdicts(rows)].join('\n');
}

/** Of each bot and the next below it. */
function verdicts(rows: LeagueRow[]): string[] {
  const pairs = rows.slice(1).map((below, index) => [rows[index] as LeagueRow, below] as const);
  const lines = pairs.map(([above, below]) => {
    if (!canTellApart(above, below)) return `${above.name} and ${below.name} cannot yet be told apart.`;
    return `${above.name} is better than ${below.name}.`;
  });
  const isSettled = pairs.every(([above, below]) => canTellApart(above, below));
  return isSettled ? lines : [...lines, 'Four times as many --matches would halve the margins.'];
}
