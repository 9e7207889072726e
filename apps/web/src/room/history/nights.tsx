import { t } from '@lingui/core/macro';
import type { MatchResult } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { language } from '../../language/language.ts';
import { Icon } from '../../ui/icon.tsx';
import { championsOf, namesOf, type Total, totalsOver } from '../night/standings.ts';
import { ScoreTable } from '../results/score-table.tsx';

export interface Night {
  number: number;
  results: MatchResult[];
  totals: Total[];
}

/** Those that have had a match, latest first. */
export function nightsOf(results: MatchResult[], { discarded }: State): Night[] {
  return [...new Set(results.map(({ night }) => night))].reverse().map((number) => {
    const own = results.filter(({ night }) => night === number);
    return { number, results: own, totals: totalsOver(own, discarded) };
  });
}

export function TotalsTable({ caption, you, totals }: { caption: string; you: State['you']; totals: Total[] }): VNode {
  const column = (heading: string, field: 'score' | 'wins') => ({
    heading,
    of: (id: string) => totals.find((total) => total.id === id)?.[field] ?? 0,
  });
  return (
    <ScoreTable
      caption={caption}
      you={you}
      rows={totals.map((total) => ({ ...total, rank: total.score > 0 ? total.rank : null }))}
      columns={[column(t`Points`, 'score'), column(t`Wins`, 'wins')]}
    />
  );
}

/** Every night's points. Only a night that is over has been won. */
export function Season({ state, nights }: { state: State; nights: Night[] }): VNode {
  const champions = nights.filter(({ number }) => number < state.night).flatMap(({ totals }) => championsOf(totals));
  const results = nights.toReversed().flatMap((night) => night.results);
  const totals = totalsOver(results, state.discarded);
  const columns = [
    { heading: t`Points`, of: (id: string) => totals.find((total) => total.id === id)?.score ?? 0 },
    { heading: t`Nights won`, of: (id: string) => champions.filter((champion) => champion.id === id).length },
  ];
  return (
    <>
      <h3>{t`The season`}</h3>
      <ScoreTable caption={t`The season`} you={state.you} rows={totals} columns={columns} />
    </>
  );
}

/** It opens on that night's table and matches. */
export function PastNight({ night, you, children }: { night: Night; you: State['you']; children: VNode }): VNode {
  const champions = championsOf(night.totals);
  const day = new Date(night.results[0]?.endedAt ?? 0).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return (
    <details class="past-night">
      <summary>
        <strong>{t`Night ${{ number: night.number }}`}</strong> · {day}{' '}
        {champions.length > 0 && (
          <span translate={false}>
            <Icon name="crown" label={t`Champion`} /> {namesOf(champions)}
          </span>
        )}
      </summary>
      <div class="stack">
        <TotalsTable caption={t`Night ${{ number: night.number }}`} you={you} totals={night.totals} />
        {children}
      </div>
    </details>
  );
}
