import { byScore, ranked } from '@oscurilandia/core';
import { isWinFor, type MatchResult, type Placing, POINTS_BY_PLACE } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roomUrl } from '../app/api.ts';
import { wordRefusal } from '../app/refusals.ts';
import { listingOf } from '../games/catalog.ts';
import { language, translated } from '../language/language.ts';
import { ScoreTable } from '../room/results/score-table.tsx';
import { winnersOf } from '../room/results/wording.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { toast } from '../ui/messages.tsx';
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
  const results = matches?.ok ? matches.body : [];
  const totals = ranked(
    [...state.players, ...leaversOf(results, state)].map((player) => ({ ...player, score: player.total })),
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
          {[...results].reverse().map((result) => (
            <li key={result.match}>
              <MatchButton result={result} onOpen={() => setOpened(result)} />
            </li>
          ))}
        </ol>
        {results.length > 0 && (
          <Button icon="download" onClick={() => download(results).catch(() => toast(wordRefusal('unavailable')))}>
            {t().csv}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Those who played tonight and have no seat any more keep their place in its standings. */
function leaversOf(results: MatchResult[], { players }: State): (Placing & { total: number; wins: number })[] {
  const leavers = new Map<string, Placing & { total: number; wins: number }>();
  for (const result of results) {
    for (const placing of result.placings.filter(({ id }) => !players.some((player) => player.id === id))) {
      const { total = 0, wins = 0 } = leavers.get(placing.id) ?? {};
      leavers.set(placing.id, {
        ...placing,
        total: total + placing.points,
        wins: wins + Number(isWinFor(result, placing.id)),
      });
    }
  }
  return [...leavers.values()];
}

async function download(results: MatchResult[]): Promise<void> {
  const csv = await (await import('./spreadsheet.ts')).spreadsheetOf(results);
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`;
  Object.assign(document.createElement('a'), { href, download: 'oscurilandia-results.csv' }).click();
}

function MatchButton({ result, onOpen }: { result: MatchResult; onOpen(): void }): VNode {
  const time = new Date(result.endedAt).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' });
  return (
    <button type="button" onClick={onOpen}>
      <img src={listingOf(result.game)?.cover} alt="" width={160} height={120} />
      <span>
        <strong>{titleOf(result)}</strong>
        <span class="quiet">
          {time} · {result.counted && <Icon name="crown" />} <span translate={false}>{winnersOf(result)}</span>
        </span>
      </span>
    </button>
  );
}

function titleOf({ match, game }: MatchResult): string {
  return `${match}. ${listingOf(game)?.texts().name ?? game}`;
}
