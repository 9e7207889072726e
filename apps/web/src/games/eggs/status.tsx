import type { Ms } from '@oscurilandia/core';
import { type EggsTypes, INTERMISSION_MS } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { drawEgg } from '../../art/egg.ts';
import { placed } from '../../art/pen.ts';
import { Clock, useSecondsUntil } from '../../room/match/clock.tsx';
import { Button } from '../../ui/button.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { Icon } from '../../ui/icon.tsx';
import { usePolled } from '../../ui/use-polled.ts';
import type { Table } from '../game-ui.ts';
import { t } from './texts.ts';
import type { Hand } from './use-throwing.ts';

interface StatusProps {
  table: Table<EggsTypes>;
  hand: Hand;
}

export function Status({ table, hand }: StatusProps): VNode {
  const { round, options, opensAt, endsAt, endedAt } = table.view;
  const roundTime = (): Ms => endedAt ?? Math.max(opensAt, table.now());
  return (
    <div class="egg-status">
      <h2>{t().round(round, options.rounds)}</h2>
      {endsAt !== null && endedAt === null && <Clock endsAt={endsAt} now={roundTime} />}
      {endedAt === null && <Reload table={table} hand={hand} />}
      {endedAt !== null && table.state.phase === 'playing' && (
        <Intermission table={table} until={endedAt + INTERMISSION_MS} />
      )}
      {table.state.phase === 'finished' && <p class="egg-wait">{t().matchOver}</p>}
    </div>
  );
}

function Reload({ table, hand }: StatusProps): VNode {
  const stage = usePolled(() => {
    if (!table.me) return 'watching';
    if (table.view.options.reloadMs === 0) return 'ready';
    if (hand.isEggInAir) return 'flying';
    return table.now() < hand.readyAt ? 'reloading' : 'ready';
  });
  return (
    <p class="reload" data-stage={stage}>
      {stage === 'reloading' && (
        <span
          key={hand.readyAt}
          class="reload-fill keeps-time"
          style={{ animationDuration: `${hand.readyAt - hand.emptiedAt}ms` }}
        />
      )}
      {stage === 'watching' ? (
        <Icon name="eye" />
      ) : (
        <Drawing of="egg" draw={(ctx) => placed(ctx, { x: 0.5, y: 0.5, turn: 0.2, scale: 1.4 }, () => drawEgg(ctx))} />
      )}
      <span>{t()[stage]}</span>
    </p>
  );
}

function Intermission({ table, until }: { table: Table<EggsTypes>; until: Ms }): VNode {
  const seconds = useSecondsUntil(until, table.now);
  return (
    <div class="egg-wait">
      <p>{t().nextIn(seconds)}</p>
      {table.isHost && <Button size="small" tone="primary" icon="next" label={t().next} onClick={table.skip} />}
    </div>
  );
}
