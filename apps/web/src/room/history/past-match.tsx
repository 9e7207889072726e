import { t } from '@lingui/core/macro';
import type { MatchResult, ScoreChange } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listingOf } from '../../games/catalog.ts';
import { roomUrl } from '../../shell/api.ts';
import { Replays } from '../../shell/replays.tsx';
import { columnsOf, endingOf, rowsOf, verdictOf } from '../../shell/result-wording.ts';
import { useRecord } from '../../shell/use-record.ts';
import type { GameUi } from '../../table/game-ui.ts';
import { TeamStandings } from '../../table/teams.tsx';
import { ScoreTable } from '../results/score-table.tsx';
import { RaceChart } from './race-chart.tsx';

interface PastMatchProps {
  state: State;
  result: MatchResult;
}

export function PastMatch({ state, result }: PastMatchProps): VNode {
  const { placings } = result;
  const race = useRecord<ScoreChange[]>(roomUrl(state.watchKey, `matches/${result.match}/race`));
  const [ui, setUi] = useState<GameUi>();
  useEffect(
    () =>
      void listingOf(result.game)
        ?.load()
        .then(setUi, () => {}),
    [result.game],
  );
  const counting = state.discarded.includes(result.match) ? [] : placings;
  const pointsOf = (id: string): string => `+${counting.find((placing) => placing.id === id)?.points ?? 0}`;
  return (
    <div class="history">
      <div class="stack">
        <p>
          <strong>{verdictOf(result, state.you)}</strong> {endingOf(result, ui)}
        </p>
        <TeamStandings teams={result.teams} />
        <ScoreTable
          caption={t`Results`}
          you={state.you}
          rows={rowsOf(result)}
          columns={[...columnsOf(result, ui), { heading: t`Night`, of: pointsOf }]}
        />
        {race?.ok && <RaceChart race={race.body} result={result} you={state.you} />}
      </div>
      <Replays watchKey={state.watchKey} result={result} />
    </div>
  );
}
