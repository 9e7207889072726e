import { t } from '@lingui/core/macro';
import { CLASSIC_PRESET, type ClassicTypes, DEFAULT_OPTIONS } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { SettingsProps } from '../../../../table/game-ui.ts';
import { Choice } from '../../../../ui/choice.tsx';

const { rounds, roundSeconds, reloadMs } = DEFAULT_OPTIONS;
const PRESETS = { race: { rounds, roundSeconds, reloadMs }, open: CLASSIC_PRESET };
const STYLES = ['race', 'open'] as const;

export function ClassicSettings({ options, configure }: SettingsProps<ClassicTypes>): VNode {
  const style = STYLES.find((preset) =>
    (['rounds', 'roundSeconds', 'reloadMs'] as const).every((option) => PRESETS[preset][option] === options[option]),
  );
  const names = { race: t({ message: 'Race', context: 'style of play' }), open: t`No reload`, custom: t`Custom` };
  return (
    <Choice<keyof typeof names>
      label={t`Style`}
      value={style ?? 'custom'}
      options={STYLES}
      show={(preset) => names[preset]}
      onChange={configure && ((preset) => preset !== 'custom' && configure(PRESETS[preset]))}
    />
  );
}
