import { byScore, ranked } from '@oscurilandia/core';
import { type MatchResult, POINTS_BY_PLACE } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roomUrl } from '../app/api.ts';
import { wordRefusal } from '../app/refusals.ts';
import { listingOf } from '../games/catalog.ts';
import { language, translated } from '../language/language.ts';
import { ScoreTable } from '../room/results/score-table.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Name } from '../ui/player.tsx';
import { PastMatch } from './past-match.tsx';
import { useRecord } from './use-record.ts';
import './history.css';

const PLACES = POINTS_BY_PLACE.join(', ');

const t = translated({
  en: {
    standings: 'The evening’s standings',
    how: `Places earn ${PLACES} points, and every later place 1.`,
    total: 'Points',
    wins: 'Wins',
    matches: 'Past matches',
    none: 'No match has finished yet.',
    csv: 'Download results (CSV)',
    back: 'All matches',
  },
  es: {
    standings: 'Clasificación de la noche',
    how: `Los puestos dan ${PLACES} puntos, y los siguientes, 1.`,
    total: 'Puntos',
    wins: 'Victorias',
    matches: 'Partidas anteriores',
    none: 'Aún no termina ninguna partida.',
    csv: 'Descargar resultados (CSV)',
    back: 'Todas las partidas',
  },
});

export function History({ state }: { state: State }): VNode {
  const matches = useRecord<MatchResult[]>(roomUrl(state.watchKey, 'matches'), state.matchesPlayed);
  const [opened, setOpened] = useState<MatchResult>();
  if (opened) {
    return (
      <>
        <div class="row">
          <Button size="small" icon="previous" onClick={() => setOpened(undefined)}>
            {t().back}
          </Button>
          <h3>{titleOf(opened)}</h3>
        </div>
        <PastMatch state={state} result={opened} />
      </>
    );
  }
  const totals = ranked(
    state.players.map((player) => ({ ...player, score: player.total })),
    byScore,
  );
  const column = (field: 'total' | 'wins') => ({
    heading: t()[field],
    of: (id: string) => totals.find((player) => player.id === id)?.[field] ?? 0,
  });
  return (
    <div class="history">
      <div class="stack">
        <h3>{t().standings}</h3>
        <ScoreTable caption={t().standings} you={state.you} rows={totals} columns={[column('total'), column('wins')]} />
        <p class="quiet">{t().how}</p>
      </div>
      <div class="stack">
        <h3>{t().matches}</h3>
        {matches?.ok === false && <p role="alert">{wordRefusal(matches.error)}</p>}
        {state.matchesPlayed === 0 && <p class="quiet">{t().none}</p>}
        <ol class="past-matches">
          {(matches?.ok ? matches.body.toReversed() : []).map((result) => (
            <li key={result.match}>
              <MatchButton result={result} onOpen={() => setOpened(result)} />
            </li>
          ))}
        </ol>
        {state.matchesPlayed > 0 && (
          <a class="button" href={roomUrl(state.watchKey, 'results.csv')} download>
            <Icon name="download" /> {t().csv}
          </a>
        )}
      </div>
    </div>
  );
}

function MatchButton({ result, onOpen }: { result: MatchResult; onOpen(): void }): VNode {
  const [winner] = result.placings;
  const time = new Date(result.endedAt).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' });
  return (
    <button type="button" onClick={onOpen}>
      <img src={listingOf(result.game)?.cover} alt="" width={160} height={120} />
      <span>
        <strong>{titleOf(result)}</strong>
        <span class="quiet">
          {time} · <Icon name="crown" /> {winner && <Name of={winner} />}
        </span>
      </span>
    </button>
  );
}

function titleOf({ match, game }: MatchResult): string {
  return `${match}. ${listingOf(game)?.texts().name ?? game}`;
}
