import { t } from '@lingui/core/macro';
import {
  DEFAULT_ARMY,
  ENDLESS,
  fieldSizeFor,
  OPTION_LIMITS,
  type TacticsOptions,
  type TacticsTypes,
} from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playerColour } from '../../art/palette.ts';
import { minutesAndSeconds } from '../../language/language.ts';
import type { SettingsProps } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { ArmyBuilder } from './army-builder.tsx';
import { unitName } from './names.ts';
import { quickOptions } from './pace.ts';
import { costumeFor, Portrait } from './pictures.tsx';
import './settings.css';

export function TacticsSettings({
  options,
  players,
  me,
  configure,
  loadout,
  setLoadout,
}: SettingsProps<TacticsTypes>): VNode {
  const [isBuilding, setBuilding] = useState(false);
  const [typedSeed, setTypedSeed] = useState<string>();
  const army = loadout?.army ?? DEFAULT_ARMY;
  const armies = Math.max(2, players.filter(({ playsNext }) => playsNext).length);
  const side = fieldSizeFor(armies, options.size);
  const quick = quickOptions(armies);
  const isQuick = options.turnSeconds === quick.turnSeconds && options.maxRounds === quick.maxRounds;
  return (
    <>
      {me && setLoadout && (
        <div class="wide tactics-muster">
          <h3>{t`Your army is ready`}</h3>
          <Button size="small" icon="edit" onClick={() => setBuilding(true)}>
            {t`Change army`}
          </Button>
          <ul>
            {army.map(({ kind, items }, place) => (
              <li key={place}>
                <Portrait of={costumeFor(kind, playerColour(me.look), items)} />
                <span class="unseen">{unitName(kind)}</span>
              </li>
            ))}
          </ul>
          {isBuilding && (
            <ArmyBuilder
              colour={playerColour(me.look)}
              saved={army}
              save={(next) => setLoadout({ army: next })}
              onClose={() => setBuilding(false)}
            />
          )}
        </div>
      )}
      {configure && (
        <div class="wide tactics-pace">
          <Button
            size="small"
            pressed={isQuick}
            onClick={() => configure(isQuick ? { size: null, maxRounds: null, turnSeconds: null } : quick)}
          >
            {t`Quick battle for ${armies}`}
          </Button>
          {options.turnSeconds > 0 && (
            <p class="quiet">{t`The others’ turns take up to ${{ time: minutesAndSeconds(options.turnSeconds * (armies - 1)) }} a round.`}</p>
          )}
        </div>
      )}
      <Choice<TacticsOptions['size']>
        label={t`Field size`}
        value={options.size}
        options={['auto', 7, 9, 12, 15, 21]}
        show={(size) => (size === 'auto' ? t`Auto` : size)}
        onChange={configure && ((size) => configure({ size }))}
      />
      <Choice
        label={t`Round limit`}
        value={options.maxRounds}
        options={[5, 10, 20, 30, ENDLESS]}
        show={(rounds) => (rounds === ENDLESS ? t({ message: 'None', context: 'no limit' }) : rounds)}
        onChange={configure && ((maxRounds) => configure({ maxRounds }))}
      />
      <Choice
        label={t`Turn clock`}
        value={options.turnSeconds}
        options={[0, 45, 90, 180]}
        show={(seconds) => (seconds === 0 ? t({ message: 'None', context: 'no limit' }) : minutesAndSeconds(seconds))}
        onChange={configure && ((turnSeconds) => configure({ turnSeconds }))}
      />
      {(configure || options.seed !== undefined) && (
        <label class="field tactics-seed">
          {t`Seed`}
          <input
            type="text"
            value={typedSeed ?? options.seed ?? ''}
            placeholder={t`A new field each time`}
            maxLength={OPTION_LIMITS.seedLength}
            readOnly={!configure}
            onInput={({ currentTarget }) => setTypedSeed(currentTarget.value)}
            onChange={({ currentTarget }) =>
              configure?.({ seed: currentTarget.value.trim() || null }).then(() => setTypedSeed(undefined))
            }
          />
        </label>
      )}
      {options.size !== 'auto' && side > options.size && (
        <p class="wide quiet">{t`For this many armies the field grows to ${side}×${side}.`}</p>
      )}
    </>
  );
}
