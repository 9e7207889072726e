import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { type MatchResult, shownPlacings } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import type { Column, GameUi } from '../table/game-ui.ts';
import { TeamStandings } from '../table/teams.tsx';
import { columnsOf, endingOf, verdictOf } from './result-wording.ts';
import { ScoreTable } from './score-table.tsx';

interface ResultTableProps {
  result: MatchResult;
  /** Nothing until it has loaded. */
  ui: GameUi | undefined;
  you: PlayerId | null;
  /** After the game's own columns. */
  last?: Column;
}

export function ResultTable({ result, ui, you, last }: ResultTableProps): VNode {
  const columns = [...columnsOf(result, ui), ...(last ? [last] : [])];
  return (
    <>
      <TeamStandings teams={result.teams} />
      <ScoreTable caption={t`Results`} you={you} rows={shownPlacings(result)} columns={columns} />
    </>
  );
}

/** Who won and why, where there is no podium to say so. */
export function Verdict({ result, ui, you }: ResultTableProps): VNode {
  return (
    <p>
      <strong>{verdictOf(result, you)}</strong>
      <br />
      {endingOf(result, ui)}
    </p>
  );
}
