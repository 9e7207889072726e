import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { ModeTypes, PlazaView } from '@oscurilandia/core/games/eggs';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Table } from '../../table/game-ui.ts';
import { MatchLayout } from '../../table/match-layout.tsx';
import { RoundReport } from '../../table/round-report.tsx';
import { Choice } from '../../ui/choice.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Name } from '../../ui/player.tsx';
import { usePolled } from '../../ui/use-polled.ts';
import { Banner } from './banner.tsx';
import { FleetPanel } from './fleet-panel.tsx';
import { ModeWords } from './mode-card.ts';
import { Status } from './status.tsx';
import { plazasOf } from './use-volleys.ts';
import './egg-layout.css';

/** How long the uncovered plaza is left in plain view before the round's report covers it. */
const LOOK_MS: Ms = 2500;
/** On a tour, the report then gives way to the choice of the next place. */
const CHOICE_AFTER_MS: Ms = 6200;

const PlaceChoosing = lazy(async () => (await import('./place-choice.tsx')).PlaceChoosing);

interface EggLayoutProps<T extends ModeTypes> {
  table: Table<T>;
  /** In place of the round's number. */
  title?: string | undefined;
  /** Under the countdown. The first round's is the mode's one sentence. Null is for a mode with no countdown. */
  hint?: string | undefined | null;
  hidesClock?: boolean;
  /** What this player has in hand. */
  hand: ComponentChildren;
  /** Beside the board, above what is left of the fleet. */
  side?: ComponentChildren;
  /** Draws one of the view's plazas. */
  children(plaza: T['plaza'], heat: number): VNode;
}

/** What every mode's screen has around its plazas. A player has one, and someone who watches heats has them all. */
export function EggLayout<T extends ModeTypes>(props: EggLayoutProps<T>): VNode {
  const { table, title, hint, hidesClock, hand, side, children: drawPlaza } = props;
  const { view, state } = table;
  const { report, round, options } = view;
  if (options.place === 'tour') PlaceChoosing.load();
  const plazas = plazasOf(view);
  const [chosen, choose] = useState(0);
  const { sentence } = useContext(ModeWords);
  const cover = usePolled(() => {
    if (state.phase !== 'playing' || !report || table.now() < report.at + LOOK_MS) return null;
    return view.choice && table.now() >= report.at + CHOICE_AFTER_MS ? 'choice' : 'report';
  });
  const roundTitle = t`Round ${round} of ${{ rounds: options.rounds }}`;
  // Any other place has a card of its own, which says what a clue counts there.
  const firstHint = round === 1 && view.place === 'plaza' ? sentence : undefined;
  const heats = plazas.map((_, heat) => heat);
  return (
    <MatchLayout
      table={table}
      class="egg-match"
      isWide={plazas.length > 1}
      status={
        <Status table={table} title={title ?? roundTitle} hidesClock={hidesClock}>
          {hand}
        </Status>
      }
      side={
        plazas.length > 1 ? (
          <Choice label={t`Plaza`} value={chosen} options={heats} show={(heat) => heat + 1} onChange={choose} />
        ) : (
          <>
            {side}
            {Object.values(view.fleet).some(Boolean) && <FleetPanel table={table} />}
          </>
        )
      }
      board={
        <>
          <div
            class="plazas"
            data-count={plazas.length}
            data-crowded={plazas.length > 6 || undefined}
            style={arrangementOf(plazas.length)}
          >
            {plazas.map((plaza, heat) => (
              <div key={heat} data-chosen-plaza={heat === Math.min(chosen, plazas.length - 1) || undefined}>
                {plazas.length > 1 && <HeatTitle table={table} plaza={plaza} heat={heat} />}
                <div>{drawPlaza(plaza, heat)}</div>
              </div>
            ))}
          </div>
          <Banner table={table} hint={hint ?? firstHint} hasCountdown={hint !== null} />
          {cover === 'report' && report && <RoundReport state={state} title={roundTitle} gained={report.gains} />}
          {cover === 'choice' && view.choice && <PlaceChoosing table={table} choice={view.choice} />}
        </>
      }
    />
  );
}

/** Placards are too small to read when several plazas share a screen, so each says who is ahead on it. */
function HeatTitle({ table, plaza, heat }: { table: Table<ModeTypes>; plaza: PlazaView; heat: number }): VNode {
  const [leader] = table.state.players.filter(({ id }) => plaza.plaza.includes(id)).sort((a, b) => b.score - a.score);
  return (
    <h3 class="heat-title">
      <span>{t`Plaza ${{ number: heat + 1 }}`}</span>
      {leader && leader.score > 0 && <Name of={leader} />}
    </h3>
  );
}

/** How many to a row makes them largest on a wide screen. */
function arrangementOf(plazas: number): Record<string, number> {
  const across = plazas <= 3 ? plazas : Math.min(5, Math.ceil(plazas / 2));
  return { '--across': across, '--down': Math.ceil(plazas / across) };
}
