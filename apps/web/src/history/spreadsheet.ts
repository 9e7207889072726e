import type { MatchResult } from '@oscurilandia/core/room';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { listingOf } from '../games/catalog.ts';
import type { GameUi } from '../games/game-ui.ts';
import { translated } from '../language/language.ts';
import { columnsOf, endingOf } from '../room/results/wording.ts';
import { teamName } from '../room/teams.tsx';

const t = translated({
  en: {
    headings: [
      'Match',
      'Game',
      'Ended',
      'Place',
      'Player',
      'Team',
      'Winner',
      'Score',
      'Score counts',
      'Night points',
      'Total',
      'Note',
    ],
    yes: 'yes',
  },
  es: {
    headings: [
      'Partida',
      'Juego',
      'Fin',
      'Puesto',
      'Jugador',
      'Equipo',
      'Ganador',
      'Puntaje',
      'El puntaje cuenta',
      'Puntos de la noche',
      'Total',
      'Nota',
    ],
    yes: 'sí',
  },
});

interface Row {
  cells: unknown[];
  /** The game's own, by heading. */
  figures: Map<string, string | number>;
}

/** What the screens show of every match, as a file for people. Programs have the server's `results.csv`. */
export async function spreadsheetOf(results: MatchResult[]): Promise<string> {
  const uis = await Promise.all(results.map(({ game }) => listingOf(game)?.load()));
  const totals = new Map<string, number>();
  const rows = results.flatMap((result, index) => rowsOf(result, uis[index], totals));
  const figures = [...new Set(rows.flatMap((row) => [...row.figures.keys()]))];
  const table = rows.map((row) => [...row.cells, ...figures.map((heading) => row.figures.get(heading))]);
  // Where a comma marks decimals, Excel splits columns at semicolons.
  const delimiter = (1.5).toLocaleString().includes(',') ? ';' : ',';
  // Without the mark, Excel misreads accents. Without the escape, it would run a name such as "=1+1".
  return stringify([[...t().headings, ...figures], ...table], {
    delimiter,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
  });
}

/** It adds the match to the running `totals`. */
function rowsOf(result: MatchResult, ui: GameUi | undefined, totals: Map<string, number>): Row[] {
  const [scored, ...columns] = columnsOf(result, ui);
  const match = [
    result.match,
    listingOf(result.game)?.texts().name ?? result.game,
    new Date(result.endedAt).toLocaleString(),
  ];
  return result.placings.map(({ id, rank, name, team, score, points }) => {
    const total = (totals.get(id) ?? 0) + points;
    totals.set(id, total);
    const player = [
      result.counted ? rank : null,
      name,
      team === null ? null : teamName(team),
      result.winners.includes(id) ? t().yes : null,
    ];
    return {
      cells: [...match, ...player, score, scored?.heading, points, total, endingOf(result, ui)],
      figures: new Map(columns.map(({ heading, of }) => [heading, of(id)])),
    };
  });
}
