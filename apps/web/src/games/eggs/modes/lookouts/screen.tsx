import { t } from '@lingui/core/macro';
import { LAST_WAVE, type LookoutsTypes, type LookoutsView } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Table } from '../../../../table/game-ui.ts';
import { useWholeWindow } from '../../../../table/use-whole-window.ts';
import { SharedClock, wordRecord } from './clock.tsx';
import { Doors } from './doors.tsx';
import { Calling, Throwing } from './jobs.tsx';
import { Overview } from './overview.tsx';
import { useNews } from './use-news.ts';
import './screen.css';

/** It has no leaderboard, since nobody is ahead. */
export function LookoutsScreen({ table }: { table: Table<LookoutsTypes> }): VNode {
  const { view, me, invite } = table;
  const { wave, cleared, searching, best } = view;
  const advice = adviceOn(view, me !== undefined);
  useWholeWindow();
  return (
    <div class="lookouts" data-watches={!me || undefined}>
      <div class="lookouts-status panel">
        <div class="lookouts-wave">
          <Doors cleared={cleared} />
          <h2>{t`Wave ${wave} of ${{ waves: LAST_WAVE }}`}</h2>
        </div>
        <SharedClock key={wave} table={table} />
        <p class="lookouts-left">
          {t`Yards left: ${{ count: searching.length }}`}
          {!me && best !== null && <span class="quiet">{t`Best to beat: ${{ record: wordRecord(best) }}`}</span>}
        </p>
        {!me && invite && <div class="lookouts-invite card">{invite}</div>}
      </div>
      {advice && <p class="lookouts-advice card">{advice}</p>}
      <Wave key={wave} table={table} />
      {cleared === wave && wave < LAST_WAVE && <p class="lookouts-cleared shout">{t`Wave cleared!`}</p>}
    </div>
  );
}

function Wave({ table }: { table: Table<LookoutsTypes> }): VNode {
  const { watching } = table.view;
  const volleys = useNews(table);
  if (!table.me) return <Overview table={table} />;
  return (
    <div class="lookouts-jobs">
      {watching ? <Calling key={watching.player} table={table} yard={watching} volley={volleys.watched} /> : <div />}
      <Throwing table={table} volley={volleys.own} />
    </div>
  );
}

function adviceOn({ wave, heldAt, endedAt }: LookoutsView, isPlaying: boolean): string | undefined {
  if (endedAt !== null) return undefined;
  if (heldAt !== null) return t`It takes two. The clock waits a minute for someone to come.`;
  if (wave > 1) return undefined;
  return isPlaying
    ? t`Practice: a number counts the vehicle cells among the bright ones that touch it.`
    : t`Practice: shout the marked cell to your friend, and throw where you are told.`;
}
