import { canEquip, type TacticsTypes, type Unit } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/player.tsx';
import { HealthBar } from './health-bar.tsx';
import { names, statsOf } from './names.ts';
import { Emblem, ItemPicture, liveryOf, Portrait } from './pictures.tsx';
import { costumeOf } from './stage.ts';
import type { Command } from './use-command.ts';

const t = translated({
  en: {
    title: 'Selected unit',
    moved: 'Moved',
    acted: 'Acted',
    inHand: 'In hand',
    equip: 'Equip',
    stow: 'Stow',
    give: 'Give',
    nothing: 'Carries nothing.',
  },
  es: {
    title: 'Unidad elegida',
    moved: 'Ya se movió',
    acted: 'Ya actuó',
    inHand: 'En mano',
    equip: 'Usar',
    stow: 'Quitar',
    give: 'Dar',
    nothing: 'No lleva nada.',
  },
});

interface UnitCardProps {
  table: Table<TacticsTypes>;
  unit: Unit;
  command: Command;
}

export function UnitCard({ table, unit, command }: UnitCardProps): VNode {
  const livery = liveryOf(table, unit.owner);
  return (
    <section class="tactics-card" aria-label={t().title}>
      <div class="tactics-unit">
        <Portrait of={costumeOf(unit, livery.colour)} />
        <div>
          <div class="tactics-unit-name">
            <h3>{names().unit[unit.kind]}</h3>
            <Emblem of={livery} />
            <Name of={table.player(unit.owner)} />
          </div>
          <HealthBar hp={unit.hp} maxHp={unit.maxHp} />
          <p class="tactics-unit-state">
            {names().movement} {unit.movement}
            {unit.moved && <span class="tag">{t().moved}</span>}
            {unit.acted && <span class="tag">{t().acted}</span>}
          </p>
        </div>
      </div>
      {unit.items.length === 0 && <p class="quiet">{t().nothing}</p>}
      <ul class="tactics-items">
        {unit.items.map((item, slot) => {
          const name = names().item[item.kind];
          const isHeld = slot === unit.equipped;
          const equipping = isHeld ? t().stow : t().equip;
          return (
            <li key={slot} data-held={isHeld || undefined}>
              <ItemPicture kind={item.kind} />
              <p>
                <strong>
                  {name} {isHeld && <Icon name="check" label={t().inHand} />}
                </strong>
                <small>{statsOf(item)}</small>
              </p>
              {command.canOrder && canEquip(unit.kind, item.kind) && (
                <Button
                  size="small"
                  label={`${equipping}: ${name}`}
                  onClick={() => command.equip(isHeld ? null : slot)}
                >
                  {equipping}
                </Button>
              )}
              {command.canOrder && (
                <Button size="small" label={`${t().give}: ${name}`} onClick={() => command.offer(slot)}>
                  {t().give}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
