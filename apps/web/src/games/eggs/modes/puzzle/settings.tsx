import { t } from '@lingui/core/macro';
import { MAX_SEED_LENGTH, type PuzzleTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { SettingsProps } from '../../../../table/game-ui.ts';

export function PuzzleSettings({ options, configure }: SettingsProps<PuzzleTypes>): VNode {
  return (
    <label class="field wide">
      {t`Seed: the same word deals the same plaza`}
      <input
        key={options.seed}
        type="text"
        maxLength={MAX_SEED_LENGTH}
        placeholder={t`None: a secret plaza`}
        defaultValue={options.seed ?? ''}
        readOnly={!configure}
        onChange={({ currentTarget }) => configure?.({ seed: currentTarget.value })}
      />
    </label>
  );
}
