import { t } from '@lingui/core/macro';
import type { MatchResult, ScoreChange } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { roomUrl } from '../../shell/api.ts';
import { Replays } from '../../shell/replays.tsx';
import { ResultTable, Verdict } from '../../shell/result-table.tsx';
import { useGameUi } from '../../shell/use-game-ui.ts';
import { useRecord } from '../../shell/use-record.ts';
import { RaceChart } from './race-chart.tsx';

export function PastMatch({ state, result }: { state: State; result: MatchResult }): VNode {
  const race = useRecord<ScoreChange[]>(roomUrl(state.watchKey, `matches/${result.match}/race`));
  const shown = { result, ui: useGameUi(result.game), you: state.you };
  const counting = state.discarded.includes(result.match) ? [] : result.placings;
  const pointsOf = (id: string): string => `+${counting.find((placing) => placing.id === id)?.points ?? 0}`;
  return (
    <div class="history">
      <div class="stack">
        <Verdict {...shown} />
        <ResultTable {...shown} last={{ heading: t`Night`, of: pointsOf }} />
        {race?.ok && !result.together && <RaceChart race={race.body} result={result} you={state.you} />}
      </div>
      <Replays watchKey={state.watchKey} result={result} />
    </div>
  );
}
