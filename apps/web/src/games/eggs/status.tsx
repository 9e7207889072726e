import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { INTERMISSION_MS, type ModeTypes } from '@oscurilandia/core/games/eggs';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { drawEgg } from '../../art/egg.ts';
import { type Context, placed } from '../../art/pen.ts';
import { Clock, useSecondsUntil } from '../../table/clock.tsx';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { usePolled } from '../../ui/use-polled.ts';
import { ModeWords } from './mode-card.ts';
import { placeName } from './places.tsx';
import { firstThrowAt, type Hand } from './use-throwing.ts';
import { plazasOf } from './use-volleys.ts';
import './status.css';

interface StatusProps {
  table: Table<ModeTypes>;
  title: string;
  hidesClock?: boolean | undefined;
  /** What this player has in hand, while their plaza is open. */
  children: ComponentChildren;
}

export function Status({ table, title, hidesClock, children }: StatusProps): VNode {
  const { view, state } = table;
  const { name } = useContext(ModeWords);
  const open = plazasOf(view).filter(({ endedAt }) => endedAt === null);
  const endsAt = Math.max(0, ...open.map((plaza) => plaza.endsAt ?? 0));
  const isPlaying = state.phase === 'playing';
  return (
    <div class="egg-status">
      <p class="egg-where">{view.options.place ? `${name} · ${placeName(view.place)}` : name !== title && name}</p>
      <h2>{title}</h2>
      {endsAt > 0 && !hidesClock && <Clock endsAt={endsAt} now={() => Math.max(view.opensAt, table.now())} />}
      {open.length > 0 && table.me && children}
      {open.length === 0 && !view.report && <p class="egg-wait">{t`Others are finishing…`}</p>}
      {isPlaying && view.report && (
        <Intermission table={table} until={view.choice?.until ?? view.report.at + INTERMISSION_MS} />
      )}
      {!isPlaying && <p class="egg-wait">{t`Match over!`}</p>}
    </div>
  );
}

export function EggPicture({ of = 'egg', draw = drawEgg }: { of?: string; draw?(ctx: Context): void }): VNode {
  return <Drawing of={of} draw={(ctx) => placed(ctx, { x: 0.5, y: 0.52, turn: 0.2, scale: 1.25 }, () => draw(ctx))} />;
}

interface ReloadProps {
  table: Table<ModeTypes>;
  hand: Hand;
  /** For an egg that is no ordinary one. */
  special?: { name: string; picture: VNode } | undefined;
}

export function Reload({ table, hand, special }: ReloadProps): VNode {
  const stage = usePolled(() => {
    if (!table.isOnline) return 'offline';
    if (table.now() < firstThrowAt(table.view)) return 'waiting';
    if (table.view.options.reloadMs === 0) return 'ready';
    if (hand.inAir.length > 0) return 'flying';
    return table.now() < hand.readyAt ? 'reloading' : 'ready';
  });
  const stages = {
    waiting: t`Get set…`,
    ready: t`Egg ready`,
    flying: t`In the air`,
    reloading: t`Reloading`,
    offline: t`No signal`,
  };
  return (
    <p class="reload" data-stage={stage} data-special={special && true}>
      {stage === 'reloading' && (
        <span
          key={hand.readyAt}
          class="reload-fill keeps-time"
          style={{ animationDuration: `${hand.readyAt - hand.emptiedAt}ms` }}
        />
      )}
      {special?.picture ?? <EggPicture />}
      <span>{special?.name ?? stages[stage]}</span>
    </p>
  );
}

function Intermission({ table, until }: { table: Table<ModeTypes>; until: Ms }): VNode {
  const seconds = useSecondsUntil(until, table.now);
  return (
    <div class="egg-wait">
      <p>{table.view.next === 'finale' ? t`Limousine in ${seconds}` : t`Next round in ${seconds}`}</p>
      {table.isHost && (
        <Button
          size="small"
          tone="primary"
          icon="next"
          label={t({ message: 'Next', context: 'skip the wait' })}
          onClick={table.skip}
        />
      )}
    </div>
  );
}
