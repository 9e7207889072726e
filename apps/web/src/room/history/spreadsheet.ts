import { t } from '@lingui/core/macro';
import type { MatchResult } from '@oscurilandia/core/room';
import { type Cell, downloadSpreadsheet } from '../../browser/spreadsheet.ts';
import { listingOf } from '../../games/catalog.ts';
import { columnsOf, endingOf, playedIn } from '../../shell/result-wording.ts';
import type { GameUi } from '../../table/game-ui.ts';
import { teamName } from '../../table/teams.tsx';

const headings = (): string[] => [
  t`Match`,
  t`Game`,
  t({ message: 'Ended', comment: 'Heads a column of dates.' }),
  t`Place`,
  t`Player`,
  t`Team`,
  t`Winner`,
  t`Score`,
  t({ message: 'Score counts', comment: 'Heads the column that says what the score is a count of.' }),
  t`Night points`,
  t`Total`,
  t`Note`,
  t`Night`,
];

interface Row {
  cells: Cell[];
  /** The game's own, by heading. */
  figures: Map<string, string | number>;
}

/** What the screens show of every match, as a file for people. Programs have the server's `results.csv`. */
export async function downloadResults(results: MatchResult[], discarded: number[]): Promise<void> {
  const uis = await Promise.all(results.map(({ game }) => listingOf(game)?.load()));
  const totals = new Map<string, number>();
  const rows = results.flatMap((result, index) => rowsOf(result, uis[index], totals, discarded.includes(result.match)));
  const figures = [...new Set(rows.flatMap((row) => [...row.figures.keys()]))];
  const table = rows.map((row) => [...row.cells, ...figures.map((heading) => row.figures.get(heading))]);
  downloadSpreadsheet('oscurilandia-results.csv', [[...headings(), ...figures], ...table]);
}

/** It adds the match to the running `totals` of its night. */
function rowsOf(result: MatchResult, ui: GameUi | undefined, totals: Map<string, number>, isStruck: boolean): Row[] {
  const [scored, ...columns] = columnsOf(result, ui);
  const match = [result.match, playedIn(result), new Date(result.endedAt).toLocaleString()];
  return result.placings.map(({ id, rank, name, team, score, points: earned }) => {
    const points = isStruck ? 0 : earned;
    const total = (totals.get(`${result.night} ${id}`) ?? 0) + points;
    totals.set(`${result.night} ${id}`, total);
    const player = [
      result.counted && !result.together ? rank : null,
      name,
      team === null ? null : teamName(team),
      result.winners.includes(id) ? t`yes` : null,
    ];
    return {
      cells: [
        ...match,
        ...player,
        score,
        scored?.heading,
        points,
        total,
        isStruck ? t`Struck from the totals` : endingOf(result, ui),
        result.night,
      ],
      figures: new Map(columns.map(({ heading, of }) => [heading, of(id)])),
    };
  });
}
