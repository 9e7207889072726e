import { t } from '@lingui/core/macro';
import { sameCell } from '@oscurilandia/core';
import { type Blow, forecast, healing, heldBy, type TacticsTypes, type Unit } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Table } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { announce } from '../../ui/messages.tsx';
import { HealthBar } from './health-bar.tsx';
import { itemName } from './names.ts';
import { nameOf } from './narration.ts';
import { EdgeArrow, ItemPicture, liveryOf, Portrait } from './pictures.tsx';
import type { Plan } from './plans.ts';
import { costumeOf } from './stage.ts';
import type { Command } from './use-command.ts';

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
  const action = strike ? t`Takes ${{ damage: strike.damage }}` : t`Gains ${{ amount: healed }}`;
  const answer = counter ? t`Takes ${{ damage: counter.damage }}` : t`No counter`;
  const isProposed = plan === command.plan;
  const others = command.plans.filter(
    (other) => other.target.id === target.id && sameCell(other.actor, actor) && other.actor.equipped !== actor.equipped,
  );
  useEffect(() => {
    const says = (unit: Unit, after: number, what: string): string =>
      `${nameOf(table, unit)}: ${what}. ${after === 0 ? t`Falls!` : ''}`;
    if (isProposed)
      announce(
        `${says(target, targetLeft, action)} ${says(actor, actorLeft, answer)} ${t`Choose the target again to confirm.`}`,
      );
  }, [plan, isProposed]);

  return (
    <section class="tactics-card tactics-forecast" aria-label={t`Forecast`}>
      <h3 class="unseen-on-phone">{t`Forecast`}</h3>
      <Side table={table} unit={target} after={targetLeft} blow={strike} words={action} />
      <Side table={table} unit={actor} after={actorLeft} blow={counter} words={answer} />
      {isProposed ? (
        <div class="tactics-choices">
          <Button tone="primary" size="small" onClick={command.confirm}>
            {type === 'attack' ? t`Attack` : t`Heal`}
          </Button>
          {others.map((other) => {
            const { kind } = heldBy(other.actor);
            return (
              <Button
                key={other.actor.equipped}
                size="small"
                label={t`Use ${{ item: itemName(kind) }}`}
                onClick={() => command.propose(other)}
              >
                {kind !== 'none' && <ItemPicture kind={kind} />}
              </Button>
            );
          })}
          <Button size="small" icon="close" label={t`Cancel`} onClick={command.cancel} />
        </div>
      ) : (
        <p class="quiet">{t`Choose the target to plan this.`}</p>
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
        <p class="tactics-side-name unseen-on-phone">{nameOf(table, unit)}</p>
        <p class="tactics-blow">
          {words}
          {blow && blow.edge !== 'even' && (
            <small>
              <EdgeArrow edge={blow.edge} />{' '}
              {blow.edge === 'strong'
                ? t({ message: 'strong', context: 'blow' })
                : t({ message: 'weak', context: 'blow' })}
            </small>
          )}
          {after === 0 && <span class="tag tactics-falls">{t`Falls!`}</span>}
        </p>
        <HealthBar hp={unit.hp} maxHp={unit.maxHp} after={after} />
      </div>
    </div>
  );
}
