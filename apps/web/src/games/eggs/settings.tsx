import { plural, t } from '@lingui/core/macro';
import {
  MOST_TOGETHER,
  type ModeTypes,
  type Options,
  PLAZA_SIZES,
  type PlazaSize,
} from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { language, minutesAndSeconds } from '../../language/language.ts';
import type { SettingsProps } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { pictureOf } from './art/scene.ts';
import type { ModeCard } from './mode-card.ts';
import { cardOf, FRESH, MODE_NAMES } from './modes/all.ts';
import './settings.css';

export function EggsSettings(props: SettingsProps<ModeTypes>): VNode {
  const { options, players, configure } = props;
  const card = cardOf(options);
  const crowd = players.filter(({ playsNext }) => playsNext).length;
  const suggested = sizeFor(crowd);
  useEffect(() => card.Screen.load(), [options.mode]);
  return (
    <>
      <Choice
        class="wide mode-cards"
        label={t`Mode`}
        value={options.mode}
        options={configure ? MODE_NAMES : []}
        show={(mode) => <Card card={cardOf({ mode })} rounds={mode === options.mode ? options.rounds : undefined} />}
        onChange={configure && ((mode) => configure({ mode, ...FRESH }))}
      />
      {card.hasHeats && crowd > MOST_TOGETHER && options.size === 15 && (
        <p class="wide quiet">{t`You will play in heats: plazas of up to six, under one leaderboard.`}</p>
      )}
      {configure && !card.hasHeats && card.settings.includes('size') && suggested > options.size && (
        <div class="wide crowd-hint">
          <p>{t`With ${plural({ players: crowd }, { one: '# player', other: '# players' })}, a larger plaza gives everyone something to hit.`}</p>
          <Button size="small" tone="primary" onClick={() => configure({ size: suggested })}>
            {t`Use ${{ size: squared(suggested) }}`}
          </Button>
        </div>
      )}
      <details class="wide mode-settings">
        <summary>{t`Settings`}</summary>
        <div class="settings">
          {card.Settings && <card.Settings {...props} />}
          {card.settings.map((name) => setting(name, options, configure))}
        </div>
      </details>
    </>
  );
}

function Card({ card, rounds: chosen }: { card: ModeCard; rounds: number | undefined }): VNode {
  const { name, sentence } = card.texts();
  const minutes = Math.round((card.length.minutes * (chosen ?? card.length.rounds)) / card.length.rounds);
  return (
    <>
      <img src={pictureOf(card.scenes[0])} alt="" width={160} height={120} />
      <span>
        <strong>{name}</strong> <span class="quiet">{t`about ${minutes} min`}</span>
        <span class="mode-sentence">{sentence}</span>
      </span>
    </>
  );
}

function setting(
  name: ModeCard['settings'][number],
  options: Options,
  configure: SettingsProps<ModeTypes>['configure'],
): VNode | null {
  const oneOf = <Name extends 'rounds' | 'roundSeconds' | 'reloadMs' | 'size'>(
    option: Name,
    label: string,
    values: readonly Options[Name][],
    show: (value: Options[Name]) => string,
  ): VNode => (
    <Choice
      label={label}
      value={options[option]}
      options={values}
      show={show}
      onChange={configure && ((value) => configure({ [option]: value }))}
    />
  );
  switch (name) {
    case 'rounds':
      return oneOf(name, t`Rounds`, [1, 2, 3, 4, 5], String);
    case 'roundSeconds':
      return oneOf(name, t`Clock`, [0, 60, 180, 300], (seconds) =>
        seconds ? minutesAndSeconds(seconds) : t({ message: 'None', context: 'no clock or reload' }),
      );
    case 'reloadMs':
      return oneOf(name, t`Reload after a miss`, [0, 1000, 1500, 3000], (ms) =>
        ms
          ? t({ message: `${{ seconds: (ms / 1000).toLocaleString(language.value) }} s`, comment: 'Seconds' })
          : t({ message: 'None', context: 'no clock or reload' }),
      );
    case 'size':
      return oneOf(name, t`Plaza`, PLAZA_SIZES, squared);
    default:
      return null;
  }
}

/** Each step doubles the fleet, so it suits twice the crowd. */
function sizeFor(players: number): PlazaSize {
  if (players <= 12) return 15;
  return players <= 24 ? 21 : 30;
}

function squared(size: PlazaSize): string {
  return `${size}×${size}`;
}
