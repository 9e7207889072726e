import type { MatchResult, ScoreChange } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { roomUrl } from '../app/api.ts';
import { translated } from '../language/language.ts';
import { Replays } from '../replay/replays.tsx';
import { ScoreTable } from '../room/results/score-table.tsx';
import { TeamStandings } from '../room/teams.tsx';
import { RaceChart } from './race-chart.tsx';
import { useRecord } from './use-record.ts';

const t = translated({
  en: { results: 'Results', points: 'Points' },
  es: { results: 'Resultados', points: 'Puntos' },
});

interface PastMatchProps {
  state: State;
  result: MatchResult;
}

export function PastMatch({ state, result }: PastMatchProps): VNode {
  const { placings } = result;
  const race = useRecord<ScoreChange[]>(roomUrl(state.watchKey, `matches/${result.match}/race`));
  const scoreOf = (id: string): number => placings.find((placing) => placing.id === id)?.score ?? 0;
  return (
    <div class="history">
      <div class="stack">
        <TeamStandings players={placings} />
        <ScoreTable
          caption={t().results}
          you={state.you}
          rows={placings}
          columns={[{ heading: t().points, of: scoreOf }]}
        />
        {race?.ok && <RaceChart race={race.body} result={result} you={state.you} />}
      </div>
      <Replays watchKey={state.watchKey} result={result} />
    </div>
  );
}
