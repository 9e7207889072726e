import { t } from '@lingui/core/macro';
import type { PartyTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { SettingsProps } from '../../../../table/game-ui.ts';
import { Switch } from '../../../../ui/choice.tsx';

export function PartySettings({ options, configure }: SettingsProps<PartyTypes>): VNode {
  return (
    <Switch
      label={t`Rotten eggs`}
      isOn={options.rottenEggs}
      onChange={configure && ((rottenEggs) => configure({ rottenEggs }))}
    />
  );
}
