import { t } from '@lingui/core/macro';
import { ENDLESS, type TacticsTypes } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { isolated } from '../../language/language.ts';
import { Clock } from '../../table/clock.tsx';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Name } from '../../ui/player.tsx';
import { Emblem, liveryOf } from './pictures.tsx';
import type { Command } from './use-command.ts';
import './status.css';

export function Status({ table, command }: { table: Table<TacticsTypes>; command: Command }): VNode {
  const { turn, turnEndsAt, round, maxRounds, order } = table.view;
  const { isMyTurn, ready } = command;
  return (
    <div class="tactics-status" data-mine={isMyTurn || undefined}>
      <h2>
        {turn === null
          ? t`Battle over`
          : isMyTurn
            ? t`Your turn`
            : t`${{ name: isolated(table.player(turn).name) }}’s turn`}
      </h2>
      <div class="tactics-round">
        <p>{maxRounds === ENDLESS ? t`Round ${round}` : t`Round ${round} of ${{ rounds: maxRounds }}`}</p>
        <ol class="tactics-order" aria-label={t`Turn order`}>
          {order.map((id) => (
            <li key={id} aria-current={id === turn}>
              <Emblem of={liveryOf(table, id)} />
              <span class="unseen-on-phone">
                <Name of={table.player(id)} />
              </span>
            </li>
          ))}
        </ol>
      </div>
      {turnEndsAt !== null && <Clock endsAt={turnEndsAt} now={table.now} />}
      {table.me && turn !== null && (
        <div class="tactics-turn-buttons">
          <Button
            icon="next"
            label={t`Next unit: ${{ ready: ready.length }} can still act`}
            disabled={ready.length === 0}
            onClick={command.selectNext}
          >
            {ready.length}
          </Button>
          <Button tone={isMyTurn ? 'primary' : 'plain'} disabled={!isMyTurn} onClick={command.endTurn}>
            {t`End turn`}
          </Button>
        </div>
      )}
    </div>
  );
}

/** Shouted over the field for a moment, as the player's turn begins and as the match ends. */
export function Banner({ table: { view, me } }: { table: Table<TacticsTypes> }): VNode | null {
  if (view.turn !== null && view.turn !== me?.id) return null;
  return (
    <p key={`${view.turnNumber} ${view.turn}`} class="tactics-banner shout keeps-time" aria-hidden="true">
      {view.turn === null ? t`Battle over` : t`Your turn`}
    </p>
  );
}
