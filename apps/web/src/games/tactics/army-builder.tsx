import { t } from '@lingui/core/macro';
import {
  ARMY_LIMITS,
  type Army,
  type ArmyUnit,
  armyProblem,
  canEquip,
  DEFAULT_ARMY,
  ITEM_KINDS,
  makeItem,
  UNIT_CLASSES,
  UNIT_KINDS,
  type UnitKind,
} from '@oscurilandia/core/games/tactics';
import type { Answer } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/messages.tsx';
import { itemName, statsOf, unitName } from './names.ts';
import { costumeFor, ItemPicture, Portrait } from './pictures.tsx';
import { usualItemsOf, withClass } from './refit.ts';
import { wordRefusal } from './refusals.ts';

const RECRUITS = UNIT_KINDS.filter((kind) => kind !== 'hero');

interface ArmyBuilderProps {
  colour: string;
  saved: Army;
  save(army: Army): Promise<Answer>;
  onClose(): void;
}

/** Each change is saved as it is made, since the host may start at any moment. */
export function ArmyBuilder({ colour, saved, save, onClose }: ArmyBuilderProps): VNode {
  const [unanswered, setUnanswered] = useState<Army>();
  const [chosen, choose] = useState(0);
  const army = unanswered ?? saved;
  const place = Math.min(chosen, army.length - 1);
  const unit = army[place] as ArmyUnit;

  const change = async (next: Army): Promise<void> => {
    const problem = armyProblem(next);
    if (problem) return toast(wordRefusal(problem));
    setUnanswered(next);
    await save(next);
    setUnanswered((latest) => (latest === next ? undefined : latest));
  };
  const recruit = (): void => {
    const armies = RECRUITS.flatMap((kind) => [usualItemsOf(kind), []].map((items) => [...army, { kind, items }]));
    void change(armies.find((next) => !armyProblem(next)) ?? army);
    choose(army.length);
  };
  // The Hero is chosen next, who cannot be removed, so a double click removes one unit.
  const dismiss = (): void => {
    const next = army.toSpliced(place, 1);
    choose(next.findIndex(({ kind }) => kind === 'hero'));
    void change(next);
  };
  const retrain = (kind: UnitKind): void => {
    const { army: next, dropped } = withClass(army, place, kind);
    if (dropped.length > 0) toast(t`No room for: ${{ items: listed(dropped.map(itemName)) }}.`);
    void change(next);
  };

  return (
    <Dialog title={t`Your army`} isWide onClose={onClose}>
      <Choice
        class="tactics-line-up"
        label={t`${{ units: army.length }} of ${{ mostUnits: ARMY_LIMITS.units }} units, ${{ items: army.flatMap(({ items }) => items).length }} of ${{ mostItems: ARMY_LIMITS.items }} items`}
        value={place}
        options={[...army.keys()]}
        show={(index) => <Recruit unit={army[index] as ArmyUnit} colour={colour} />}
        onChange={choose}
      />
      <div class="row">
        <Button size="small" icon="plus" disabled={army.length >= ARMY_LIMITS.units} onClick={recruit}>
          {t`Add unit`}
        </Button>
        <Button size="small" icon="minus" disabled={unit.kind === 'hero'} onClick={dismiss}>
          {t`Remove unit`}
        </Button>
      </div>
      <UnitEditor unit={unit} onRetrain={retrain} onChange={(next) => change(army.with(place, next))} />
      <div class="row tactics-builder-buttons">
        <Button size="small" icon="again" onClick={() => change(DEFAULT_ARMY)}>
          {t`Default army`}
        </Button>
        <Button size="small" tone="primary" icon="check" onClick={onClose}>
          {t({ message: 'Done', context: 'with the army' })}
        </Button>
      </div>
    </Dialog>
  );
}

function Recruit({ unit: { kind, items }, colour }: { unit: ArmyUnit; colour: string }): VNode {
  return (
    <>
      <Portrait of={costumeFor(kind, colour, items)} />
      <span class="unseen-on-phone">{unitName(kind)}</span>
      <span class="tactics-kit">
        {items.map((item, slot) => (
          <ItemPicture key={slot} kind={item} />
        ))}
      </span>
    </>
  );
}

interface UnitEditorProps {
  unit: ArmyUnit;
  onChange(unit: ArmyUnit): void;
  onRetrain(kind: UnitKind): void;
}

function UnitEditor({ unit, onChange, onRetrain }: UnitEditorProps): VNode {
  const { kind, items } = unit;
  const { hp, movement, equips } = UNIT_CLASSES[kind];
  const isUnarmed = equips.length > 0 && items.length > 0 && !items.some((item) => equips.includes(item));
  return (
    <div class="tactics-editor stack">
      <div class="row">
        <h3>{unitName(kind)}</h3>
        <p class="quiet">{t`Hit points ${hp} · Movement ${movement}`}</p>
      </div>
      {kind === 'hero' ? (
        <p class="quiet">{t`Every army has one Hero. If yours falls, you are out.`}</p>
      ) : (
        <fieldset>
          <legend>{t({ message: 'Class', context: 'of unit' })}</legend>
          <div class="tactics-classes">
            {RECRUITS.map((other) => (
              <Button
                key={other}
                size="small"
                pressed={other === kind}
                onClick={() => other !== kind && onRetrain(other)}
              >
                {unitName(other)}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <fieldset>
        <legend>{t`Carries`}</legend>
        <div class="row">
          {items.length === 0 && <p class="quiet">{t`Nothing`}</p>}
          {items.map((item, slot) => (
            <Button
              key={slot}
              size="small"
              label={t`Drop ${{ item: itemName(item) }}`}
              onClick={() => onChange({ kind, items: items.toSpliced(slot, 1) })}
            >
              <ItemPicture kind={item} /> {itemName(item)} <Icon name="close" />
            </Button>
          ))}
          {isUnarmed && <p class="quiet">{t`It carries nothing that it can use.`}</p>}
        </div>
      </fieldset>
      <fieldset>
        <legend>{t`Add an item`}</legend>
        <div class="tactics-armoury">
          {ITEM_KINDS.map((item) => (
            <Button key={item} size="small" onClick={() => onChange({ kind, items: [...items, item] })}>
              <ItemPicture kind={item} />
              <span>
                {itemName(item)} {canEquip(kind, item) && <Icon name="check" label={t`can equip it`} />}
                <small>{statsOf(makeItem(item))}</small>
              </span>
            </Button>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
