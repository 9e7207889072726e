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
import { minutesAndSeconds, translated } from '../../language/language.ts';
import type { SettingsProps } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { ArmyBuilder } from './army-builder.tsx';
import { names } from './names.ts';
import { quickOptions } from './pace.ts';
import { costumeFor, Portrait } from './pictures.tsx';
import './settings.css';

const t = translated({
  en: {
    quick: (armies: number) => `Quick battle for ${armies}`,
    wait: (time: string) => `The others’ turns take up to ${time} a round.`,
    size: 'Field size',
    auto: 'Auto',
    rounds: 'Round limit',
    clock: 'Turn clock',
    none: 'None',
    seed: 'Seed',
    anySeed: 'A new field each time',
    grows: (side: number) => `For this many armies the field grows to ${side}×${side}.`,
    army: 'Your army is ready',
    change: 'Change army',
  },
  es: {
    quick: (armies) => `Batalla rápida para ${armies}`,
    wait: (time) => `Los turnos ajenos duran hasta ${time} por ronda.`,
    size: 'Tamaño del campo',
    auto: 'Auto',
    rounds: 'Límite de rondas',
    clock: 'Reloj de turno',
    none: 'No',
    seed: 'Semilla',
    anySeed: 'Siempre un campo nuevo',
    grows: (side) => `Con tantos ejércitos, el campo crece a ${side}×${side}.`,
    army: 'Tu ejército está listo',
    change: 'Cambiar ejército',
  },
});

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
          <h3>{t().army}</h3>
          <Button size="small" icon="edit" onClick={() => setBuilding(true)}>
            {t().change}
          </Button>
          <ul>
            {army.map(({ kind, items }, place) => (
              <li key={place}>
                <Portrait of={costumeFor(kind, playerColour(me.look), items)} />
                <span class="unseen">{names().unit[kind]}</span>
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
            {t().quick(armies)}
          </Button>
          {options.turnSeconds > 0 && (
            <p class="quiet">{t().wait(minutesAndSeconds(options.turnSeconds * (armies - 1)))}</p>
          )}
        </div>
      )}
      <Choice<TacticsOptions['size']>
        label={t().size}
        value={options.size}
        options={['auto', 7, 9, 12, 15, 21]}
        show={(size) => (size === 'auto' ? t().auto : size)}
        onChange={configure && ((size) => configure({ size }))}
      />
      <Choice
        label={t().rounds}
        value={options.maxRounds}
        options={[5, 10, 20, 30, ENDLESS]}
        show={(rounds) => (rounds === ENDLESS ? t().none : rounds)}
        onChange={configure && ((maxRounds) => configure({ maxRounds }))}
      />
      <Choice
        label={t().clock}
        value={options.turnSeconds}
        options={[0, 45, 90, 180]}
        show={(seconds) => (seconds === 0 ? t().none : minutesAndSeconds(seconds))}
        onChange={configure && ((turnSeconds) => configure({ turnSeconds }))}
      />
      {(configure || options.seed !== undefined) && (
        <label class="field tactics-seed">
          {t().seed}
          <input
            type="text"
            value={typedSeed ?? options.seed ?? ''}
            placeholder={t().anySeed}
            maxLength={OPTION_LIMITS.seedLength}
            readOnly={!configure}
            onInput={({ currentTarget }) => setTypedSeed(currentTarget.value)}
            onChange={({ currentTarget }) =>
              configure?.({ seed: currentTarget.value.trim() || null }).then(() => setTypedSeed(undefined))
            }
          />
        </label>
      )}
      {options.size !== 'auto' && side > options.size && <p class="wide quiet">{t().grows(side)}</p>}
    </>
  );
}
