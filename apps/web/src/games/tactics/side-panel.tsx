import type { TacticsTypes } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isolated, translated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import { ResignButton } from '../../table/resign-button.tsx';
import { ForecastCard } from './forecast-card.tsx';
import { GiftCard } from './gift-card.tsx';
import { costumeFor, liveryOf, Portrait } from './pictures.tsx';
import type { Plan } from './plans.ts';
import { Triangles } from './triangles.tsx';
import { UnitCard } from './unit-card.tsx';
import type { Command } from './use-command.ts';

const t = translated({
  en: {
    command: 'Choose a unit of yours, then a cell or a target.',
    done: 'Everyone has acted. End your turn.',
    inspect: 'Choose any unit to see its items and its reach.',
    out: 'You are out. Stay and see who wins.',
    seed: (seed: string) => `Seed ${seed}`,
  },
  es: {
    command: 'Elige una unidad tuya, y luego una casilla o un objetivo.',
    done: 'Ya actuaron todos. Termina tu turno.',
    inspect: 'Elige una unidad para ver sus objetos y su alcance.',
    out: 'Quedaste fuera. Quédate a ver quién gana.',
    seed: (seed) => `Semilla ${seed}`,
  },
});

interface SidePanelProps {
  table: Table<TacticsTypes>;
  command: Command;
  plan: Plan | undefined;
}

export function SidePanel({ table, command, plan }: SidePanelProps): VNode {
  const { view, me } = table;
  const { selected, giving } = command;
  const seat = view.turn === null ? undefined : view.tacticians.find(({ id }) => id === me?.id);
  const turnHint = command.ready.length > 0 ? t().command : t().done;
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
            <p>{command.isMyTurn ? turnHint : seat?.out ? t().out : t().inspect}</p>
          </div>
        )}
      </div>
      <Triangles />
      <div class="tactics-footer">
        <p class="quiet">{t().seed(isolated(view.seed))}</p>
        {seat?.out === null && <ResignButton onResign={() => table.play({ type: 'resign' })} />}
      </div>
    </>
  );
}
