import { t } from '@lingui/core/macro';
import type { TacticsTypes } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isolated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import { ResignButton } from '../../table/resign-button.tsx';
import { ForecastCard } from './forecast-card.tsx';
import { GiftCard } from './gift-card.tsx';
import { costumeFor, liveryOf, Portrait } from './pictures.tsx';
import type { Plan } from './plans.ts';
import { Triangles } from './triangles.tsx';
import { UnitCard } from './unit-card.tsx';
import type { Command } from './use-command.ts';
import './side-panel.css';

interface SidePanelProps {
  table: Table<TacticsTypes>;
  command: Command;
  plan: Plan | undefined;
}

export function SidePanel({ table, command, plan }: SidePanelProps): VNode {
  const { view, me } = table;
  const { selected, giving } = command;
  const seat = view.turn === null ? undefined : view.tacticians.find(({ id }) => id === me?.id);
  const turnHint =
    command.ready.length > 0
      ? t`Choose a unit of yours, then a cell or a target.`
      : t`Everyone has acted. End your turn.`;
  const card = useRef<HTMLDivElement>(null);
  // On a phone the panel may have been scrolled down to the triangles.
  useEffect(() => void card.current?.parentElement?.scrollTo(0, 0), [selected?.id, command.plan, giving]);
  return (
    <>
      <div ref={card}>
        {plan && <ForecastCard table={table} plan={plan} command={command} />}
        {selected && giving !== undefined && (
          <GiftCard table={table} giver={selected} slot={giving} command={command} />
        )}
        {selected && giving === undefined && !plan && <UnitCard table={table} unit={selected} command={command} />}
        {!selected && (
          <div class="tactics-card tactics-hint">
            <Portrait of={costumeFor('alpaca', liveryOf(table, me?.id ?? view.order[0] ?? '').colour)} />
            <p>
              {command.isMyTurn
                ? turnHint
                : seat?.out
                  ? t`You are out. Stay and see who wins.`
                  : t`Choose any unit to see its items and its reach.`}
            </p>
          </div>
        )}
      </div>
      <Triangles />
      <div class="tactics-footer">
        <p class="quiet">{t`Seed ${{ seed: isolated(view.seed) }}`}</p>
        {seat?.out === null && <ResignButton onResign={() => table.play({ type: 'resign' })} />}
      </div>
    </>
  );
}
