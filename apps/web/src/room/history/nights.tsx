import { t } from '@lingui/core/macro';
import { championsOf, type NightTotals, type Total } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { language } from '../../language/language.ts';
import { namesOf } from '../../shell/result-wording.ts';
import { ScoreTable } from '../../shell/score-table.tsx';
import { Icon } from '../../ui/icon.tsx';

interface TotalsProps {
  caption: string;
  you: State['you'];
  totals: Total[];
  /** Heads the column of wins. */
  won?: string;
}

export function TotalsTable({ caption, you, totals, won = t`Wins` }: TotalsProps): VNode {
  const column = (heading: string, field: 'score' | 'wins') => ({
    heading,
    of: (id: string) => totals.find((total) => total.id === id)?.[field] ?? 0,
  });
  return (
    <ScoreTable
      caption={caption}
      you={you}
      rows={totals.map((total) => ({ ...total, rank: total.score > 0 ? total.rank : null }))}
      columns={[column(t`Points`, 'score'), column(won, 'wins')]}
    />
  );
}

/** It opens on that night's table and matches. */
export function PastNight({ night, you, children }: { night: NightTotals; you: State['you']; children: VNode }): VNode {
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
