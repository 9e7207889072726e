import { t } from '@lingui/core/macro';
import { BOT_LEVELS } from '@oscurilandia/core';
import type { LookoutsTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { SettingsProps } from '../../../../table/game-ui.ts';
import { Choice, Switch } from '../../../../ui/choice.tsx';

export function LookoutsSettings({ options, configure }: SettingsProps<LookoutsTypes>): VNode {
  const names = {
    easy: t({ message: 'Easy', context: 'difficulty' }),
    normal: t({ message: 'Normal', context: 'difficulty' }),
    hard: t({ message: 'Hard', context: 'difficulty' }),
  };
  return (
    <>
      <Choice
        label={t`Difficulty`}
        value={options.level}
        options={BOT_LEVELS}
        show={(level) => names[level]}
        onChange={configure && ((level) => configure({ level }))}
      />
      <div>
        <Switch
          label={t({ message: 'Pointing', comment: 'A lookout may tap a cell to show it to their friend' })}
          isOn={options.pointing}
          onChange={configure && ((pointing) => configure({ pointing }))}
        />
        <p class="quiet">{t`For people who cannot hear each other: a lookout’s tap marks the cell.`}</p>
      </div>
    </>
  );
}
