import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { EggsTypes, PlazaView } from '@oscurilandia/core/games/eggs';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../table/game-ui.ts';
import { MatchLayout } from '../../table/match-layout.tsx';
import { RoundReport } from '../../table/round-report.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Name } from '../../ui/player.tsx';
import { usePolled } from '../../ui/use-polled.ts';
import { Banner } from './banner.tsx';
import { FleetPanel } from './fleet-panel.tsx';
import { CARDS } from './modes/cards.ts';
import { Status } from './status.tsx';
import { plazasOf } from './use-volleys.ts';
import './egg-layout.css';

/** How long the uncovered plaza is left in plain view before the round's report covers it. */
const LOOK_MS: Ms = 2500;

interface EggLayoutProps {
  table: Table<EggsTypes>;
  /** In place of the round's number. */
  title?: string | undefined;
  /** Under the countdown. The first round's is the mode's one sentence. */
  hint?: string | undefined;
  /** What this player has in hand. */
  hand: ComponentChildren;
  /** Beside the board, above what is left of the fleet. */
  side?: ComponentChildren;
  /** Draws one of the view's plazas. */
  children(plaza: PlazaView, place: number): VNode;
}

/** What every mode's screen has around its plazas. A player has one, and someone who watches heats has them all. */
export function EggLayout({ table, title, hint, hand, side, children: drawPlaza }: EggLayoutProps): VNode {
  const { view, state } = table;
  const { report, round, options } = view;
  const plazas = plazasOf(view);
  const [chosen, choose] = useState(0);
  const isReporting = usePolled(
    () => state.phase === 'playing' && report !== null && table.now() >= report.at + LOOK_MS,
  );
  const roundTitle = t`Round ${round} of ${{ rounds: options.rounds }}`;
  const places = plazas.map((_, place) => place);
  return (
    <MatchLayout
      table={table}
      class="egg-match"
      isWide={plazas.length > 1}
      status={
        <Status table={table} title={title ?? roundTitle}>
          {hand}
        </Status>
      }
      side={
        plazas.length > 1 ? (
          <Choice label={t`Plaza`} value={chosen} options={places} show={(place) => place + 1} onChange={choose} />
        ) : (
          <>
            {side}
            {!view.limousine && <FleetPanel table={table} />}
          </>
        )
      }
      board={
        <>
          <div class="plazas" data-count={plazas.length} style={gridOf(plazas.length)}>
            {plazas.map((plaza, place) => (
              <div key={place} data-chosen-plaza={place === Math.min(chosen, plazas.length - 1) || undefined}>
                {plazas.length > 1 && <HeatTitle table={table} plaza={plaza} place={place} />}
                <div>{drawPlaza(plaza, place)}</div>
              </div>
            ))}
          </div>
          <Banner table={table} hint={hint ?? (round === 1 ? CARDS[options.mode].texts().sentence : undefined)} />
          {isReporting && report && <RoundReport state={state} title={roundTitle} gained={report.gains} />}
        </>
      }
    />
  );
}

/** Placards are too small to read when several plazas share a screen, so each says who is ahead on it. */
function HeatTitle({ table, plaza, place }: { table: Table<EggsTypes>; plaza: PlazaView; place: number }): VNode {
  const [leader] = table.state.players.filter(({ id }) => plaza.plaza.includes(id)).sort((a, b) => b.score - a.score);
  return (
    <h3 class="heat-title">
      <span>{t`Plaza ${{ number: place + 1 }}`}</span>
      {leader && leader.score > 0 && <Name of={leader} />}
    </h3>
  );
}

/** How many to a row makes them largest on a wide screen. */
function gridOf(plazas: number): Record<string, number> {
  const across = plazas <= 3 ? plazas : Math.min(5, Math.ceil(plazas / 2));
  return { '--across': across, '--down': Math.ceil(plazas / across) };
}
