import { t } from '@lingui/core/macro';
import { areAllies, giveTargets, type TacticsTypes, type Unit } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { itemName, unitName } from './names.ts';
import { nameOf } from './narration.ts';
import { Emblem, liveryOf } from './pictures.tsx';
import type { Command } from './use-command.ts';

interface GiftCardProps {
  table: Table<TacticsTypes>;
  giver: Unit;
  slot: number;
  command: Command;
}

export function GiftCard({ table, giver, slot, command }: GiftCardProps): VNode {
  const kind = giver.items[slot]?.kind;
  const item = kind ? itemName(kind) : '';
  const { enemyReceiver } = command;
  return (
    <section class="tactics-card" aria-label={t`Give an item`}>
      <p class="tactics-prompt" role="status">
        {enemyReceiver
          ? t`${{ unit: nameOf(table, enemyReceiver) }} is an enemy, and would keep it: ${item}.`
          : t`${item}: who takes it?`}
      </p>
      <div class="tactics-choices">
        {enemyReceiver ? (
          <Button tone="danger" size="small" onClick={command.confirm}>
            {t`Give it away`}
          </Button>
        ) : (
          giveTargets(table.view, giver, slot).map((unit) => (
            <Button key={unit.id} size="small" onClick={() => command.choose(unit)}>
              <Emblem of={liveryOf(table, unit.owner)} /> {unitName(unit.kind)}
              {!areAllies(giver, unit) && <span class="tag">{t({ message: 'Enemy', context: 'unit' })}</span>}
            </Button>
          ))
        )}
        <Button size="small" icon="close" label={t`Cancel`} onClick={command.cancel} />
      </div>
    </section>
  );
}
