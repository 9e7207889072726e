import { t } from '@lingui/core/macro';
import { addUp, isWinFor, type MatchResult, personOf, shownPlacings, type Tally } from '@oscurilandia/core/room';
import { type Cell, downloadSpreadsheet } from '../../browser/spreadsheet.ts';
import { listingOf } from '../../games/catalog.ts';
import { columnsOf, endingOf, playedIn, verdictOf } from '../../shell/result-wording.ts';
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
export async function sheetOf(results: MatchResult[], discarded: number[]): Promise<Cell[][]> {
  const uis = await Promise.all(results.map(({ game }) => listingOf(game)?.load()));
  const nights = new Map<number, Record<string, Tally>>();
  const rows = results.flatMap((result, index) => {
    const totals = addUp(discarded.includes(result.match) ? [] : [result], nights.get(result.night));
    nights.set(result.night, totals);
    return rowsOf(result, uis[index], totals, discarded);
  });
  const figures = [...new Set(rows.flatMap((row) => [...row.figures.keys()]))];
  const table = rows.map((row) => [...row.cells, ...figures.map((heading) => row.figures.get(heading))]);
  return [[...headings(), ...figures], ...table];
}

export async function downloadResults(results: MatchResult[], discarded: number[]): Promise<void> {
  downloadSpreadsheet('oscurilandia-results.csv', await sheetOf(results, discarded));
}

/** `totals` are those of its night, once it had been played. */
function rowsOf(
  result: MatchResult,
  ui: GameUi | undefined,
  totals: Record<string, Tally>,
  discarded: number[],
): Row[] {
  const [scored, ...columns] = columnsOf(result, ui);
  const counts = !discarded.includes(result.match);
  const match = [result.match, playedIn(result), new Date(result.endedAt).toLocaleString()];
  const hasWinner = result.winners.some((id) => isWinFor(result, id));
  const verdict = counts && result.counted && (result.together || !hasWinner) ? verdictOf(result, null) : '';
  const note = `${verdict} ${endingOf(result, ui, discarded)}`.trim();
  return shownPlacings(result).map((row) => ({
    cells: [
      ...match,
      row.rank,
      row.name,
      row.team === null ? null : teamName(row.team),
      counts && isWinFor(result, row.id) ? t`yes` : null,
      row.score,
      scored.heading,
      counts ? row.points : 0,
      totals[personOf(row)]?.score ?? 0,
      note,
      result.night,
    ],
    figures: new Map(columns.map(({ heading, of }) => [heading, of(row.id)])),
  }));
}
