import type { MatchResult, ScoreChange } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roomUrl } from '../app/api.ts';
import { wordRefusal } from '../app/refusals.ts';
import { listingOf } from '../games/catalog.ts';
import type { GameUi } from '../games/game-ui.ts';
import { translated } from '../language/language.ts';
import { ScoreTable } from '../room/results/score-table.tsx';
import { TeamStandings } from '../room/teams.tsx';
import { Choice } from '../ui/choice.tsx';
import { RaceChart } from './race-chart.tsx';
import { useRecord } from './use-record.ts';

const t = translated({
  en: { results: 'Results', points: 'Points', replay: 'Replay of round' },
  es: { results: 'Resultados', points: 'Puntos', replay: 'Repetición de la ronda' },
});

interface PastMatchProps {
  state: State;
  result: MatchResult;
}

export function PastMatch({ state, result }: PastMatchProps): VNode {
  const { placings } = result;
  const race = useRecord<ScoreChange[]>(roomUrl(state.watchKey, `matches/${result.match}/race`));
  const [ui, setUi] = useState<GameUi>();
  useEffect(() => void listingOf(result.game)?.load().then(setUi), [result.game]);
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
      {ui?.Replay && <Replays state={state} result={result} Replay={ui.Replay} />}
    </div>
  );
}

function Replays({ state, result, Replay }: PastMatchProps & Required<Pick<GameUi, 'Replay'>>): VNode {
  const [board, setBoard] = useState(1);
  const replay = useRecord<unknown>(roomUrl(state.watchKey, `matches/${result.match}/replays/${board}`));
  const boards = Array.from({ length: result.boards }, (_, index) => index + 1);
  return (
    <div class="stack">
      <Choice label={t().replay} value={board} options={boards} show={String} onChange={setBoard} />
      {replay?.ok === false && <p role="alert">{wordRefusal(replay.error)}</p>}
      {replay?.ok && <Replay key={board} replay={replay.body} placings={result.placings} />}
    </div>
  );
}
