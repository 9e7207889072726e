import { areAllies, giveTargets, type TacticsTypes, type Unit } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { names } from './names.ts';
import { nameOf } from './narration.ts';
import { Emblem, liveryOf } from './pictures.tsx';
import type { Command } from './use-command.ts';

const t = translated({
  en: {
    title: 'Give an item',
    whom: (item: string) => `${item}: who takes it?`,
    enemy: 'Enemy',
    sure: (unit: string, item: string) => `${unit} is an enemy, and would keep it: ${item}.`,
    give: 'Give it away',
    cancel: 'Cancel',
  },
  es: {
    title: 'Dar un objeto',
    whom: (item) => `${item}: ¿quién lo recibe?`,
    enemy: 'Rival',
    sure: (unit, item) => `${unit} es rival, y se lo quedaría: ${item}.`,
    give: 'Regalarlo',
    cancel: 'Cancelar',
  },
});

interface GiftCardProps {
  table: Table<TacticsTypes>;
  giver: Unit;
  slot: number;
  command: Command;
}

export function GiftCard({ table, giver, slot, command }: GiftCardProps): VNode {
  const kind = giver.items[slot]?.kind;
  const item = kind ? names().item[kind] : '';
  const { enemyReceiver } = command;
  return (
    <section class="tactics-card" aria-label={t().title}>
      <p class="tactics-prompt" role="status">
        {enemyReceiver ? t().sure(nameOf(table, enemyReceiver), item) : t().whom(item)}
      </p>
      <div class="tactics-choices">
        {enemyReceiver ? (
          <Button tone="danger" size="small" onClick={command.confirm}>
            {t().give}
          </Button>
        ) : (
          giveTargets(table.view, giver, slot).map((unit) => (
            <Button key={unit.id} size="small" onClick={() => command.choose(unit)}>
              <Emblem of={liveryOf(table, unit.owner)} /> {names().unit[unit.kind]}
              {!areAllies(giver, unit) && <span class="tag">{t().enemy}</span>}
            </Button>
          ))
        )}
        <Button size="small" icon="close" label={t().cancel} onClick={command.cancel} />
      </div>
    </section>
  );
}
