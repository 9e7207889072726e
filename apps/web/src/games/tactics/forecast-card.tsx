import { sameCell } from '@oscurilandia/core';
import { type Blow, forecast, healing, heldBy, type TacticsTypes, type Unit } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { translated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { announce } from '../../ui/messages.tsx';
import { HealthBar } from './health-bar.tsx';
import { names } from './names.ts';
import { nameOf } from './narration.ts';
import { EdgeArrow, ItemPicture, liveryOf, Portrait } from './pictures.tsx';
import type { Plan } from './plans.ts';
import { costumeOf } from './stage.ts';
import type { Command } from './use-command.ts';

const t = translated({
  en: {
    title: 'Forecast',
    attack: 'Attack',
    heal: 'Heal',
    cancel: 'Cancel',
    takes: (damage: number) => `Takes ${damage}`,
    gains: (amount: number) => `Gains ${amount}`,
    noCounter: 'No counter',
    falls: 'Falls!',
    strong: 'strong',
    weak: 'weak',
    use: (item: string) => `Use ${item}`,
    again: 'Choose the target again to confirm.',
    choose: 'Choose the target to plan this.',
  },
  es: {
    title: 'Pronóstico',
    attack: 'Atacar',
    heal: 'Curar',
    cancel: 'Cancelar',
    takes: (damage) => `Pierde ${damage}`,
    gains: (amount) => `Recupera ${amount}`,
    noCounter: 'Sin contraataque',
    falls: '¡Cae!',
    strong: 'fuerte',
    weak: 'débil',
    use: (item) => `Usar ${item}`,
    again: 'Elige el objetivo otra vez para confirmar.',
    choose: 'Elige el objetivo para preparar la jugada.',
  },
});

interface ForecastCardProps {
  table: Table<TacticsTypes>;
  /** The command's own, or one that the pointer is only passing over. */
  plan: Plan;
  command: Command;
}

export function ForecastCard({ table, plan, command }: ForecastCardProps): VNode {
  const { type, actor, target } = plan;
  const { strike, counter } = type === 'attack' ? forecast(table.view.field, actor, target) : {};
  const healed = strike ? 0 : healing(actor, target);
  const [actorLeft, targetLeft] = [counter?.hp ?? actor.hp, strike?.hp ?? target.hp + healed];
  const action = strike ? t().takes(strike.damage) : t().gains(healed);
  const answer = counter ? t().takes(counter.damage) : t().noCounter;
  const isProposed = plan === command.plan;
  const others = command.plans.filter(
    (other) => other.target.id === target.id && sameCell(other.actor, actor) && other.actor.equipped !== actor.equipped,
  );
  useEffect(() => {
    const says = (unit: Unit, after: number, what: string): string =>
      `${nameOf(table, unit)}: ${what}. ${after === 0 ? t().falls : ''}`;
    if (isProposed) announce(`${says(target, targetLeft, action)} ${says(actor, actorLeft, answer)} ${t().again}`);
  }, [plan, isProposed]);

  return (
    <section class="tactics-card tactics-forecast" aria-label={t().title}>
      <h3>{t().title}</h3>
      <Side table={table} unit={target} after={targetLeft} blow={strike} words={action} />
      <Side table={table} unit={actor} after={actorLeft} blow={counter} words={answer} />
      {isProposed ? (
        <div class="tactics-choices">
          <Button tone="primary" size="small" onClick={command.confirm}>
            {t()[type]}
          </Button>
          {others.map((other) => {
            const { kind } = heldBy(other.actor);
            return (
              <Button
                key={other.actor.equipped}
                size="small"
                label={t().use(names().item[kind])}
                onClick={() => command.propose(other)}
              >
                {kind !== 'none' && <ItemPicture kind={kind} />}
              </Button>
            );
          })}
          <Button size="small" icon="close" label={t().cancel} onClick={command.cancel} />
        </div>
      ) : (
        <p class="quiet">{t().choose}</p>
      )}
    </section>
  );
}

interface SideProps {
  table: Table<TacticsTypes>;
  unit: Unit;
  after: number;
  blow: Blow | null | undefined;
  words: string;
}

/** What one of the two would suffer or gain. */
function Side({ table, unit, after, blow, words }: SideProps): VNode {
  return (
    <div class="tactics-unit">
      <Portrait of={costumeOf(unit, liveryOf(table, unit.owner).colour)} />
      <div>
        <p class="tactics-side-name">{nameOf(table, unit)}</p>
        <p class="tactics-blow">
          {words}
          {blow && blow.edge !== 'even' && (
            <small>
              <EdgeArrow edge={blow.edge} /> {t()[blow.edge]}
            </small>
          )}
          {after === 0 && <span class="tag">{t().falls}</span>}
        </p>
        <HealthBar hp={unit.hp} maxHp={unit.maxHp} after={after} />
      </div>
    </div>
  );
}
