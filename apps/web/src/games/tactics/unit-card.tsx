import { t } from '@lingui/core/macro';
import { canEquip, type TacticsTypes, type Unit } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/player.tsx';
import { HealthBar } from './health-bar.tsx';
import { itemName, statsOf, unitName } from './names.ts';
import { Emblem, ItemPicture, liveryOf, Portrait } from './pictures.tsx';
import { costumeOf } from './stage.ts';
import type { Command } from './use-command.ts';

interface UnitCardProps {
  table: Table<TacticsTypes>;
  unit: Unit;
  command: Command;
}

export function UnitCard({ table, unit, command }: UnitCardProps): VNode {
  const livery = liveryOf(table, unit.owner);
  return (
    <section class="tactics-card" aria-label={t`Selected unit`}>
      <div class="tactics-unit">
        <Portrait of={costumeOf(unit, livery.colour)} />
        <div>
          <div class="tactics-unit-name">
            <h3>{unitName(unit.kind)}</h3>
            <Emblem of={livery} />
            <Name of={table.player(unit.owner)} />
          </div>
          <HealthBar hp={unit.hp} maxHp={unit.maxHp} />
          <p class="tactics-unit-state">
            {t`Movement ${{ movement: unit.movement }}`}
            {unit.moved && <span class="tag">{t({ message: 'Moved', context: 'unit' })}</span>}
            {unit.acted && <span class="tag">{t({ message: 'Acted', context: 'unit' })}</span>}
          </p>
        </div>
      </div>
      {unit.items.length === 0 && <p class="quiet">{t`Carries nothing.`}</p>}
      <ul class="tactics-items">
        {unit.items.map((item, slot) => {
          const name = itemName(item.kind);
          const isHeld = slot === unit.equipped;
          return (
            <li key={slot} data-held={isHeld || undefined}>
              <ItemPicture kind={item.kind} />
              <p>
                <strong>
                  {name} {isHeld && <Icon name="check" label={t`In hand`} />}
                </strong>
                <small>{statsOf(item)}</small>
              </p>
              {command.canOrder && canEquip(unit.kind, item.kind) && (
                <Button
                  size="small"
                  label={isHeld ? t`Stow: ${name}` : t`Equip: ${name}`}
                  onClick={() => command.equip(isHeld ? null : slot)}
                >
                  {isHeld ? t({ message: 'Stow', comment: 'Take an item out of the hand' }) : t`Equip`}
                </Button>
              )}
              {command.canOrder && (
                <Button size="small" label={t`Give: ${name}`} onClick={() => command.offer(slot)}>
                  {t`Give`}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
