import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { muted } from '../sound/synth.ts';
import { Button } from '../ui/button.tsx';
import { LanguagePicker } from './language-picker.tsx';

export function Preferences(): VNode {
  const toggleSound = (): void => {
    muted.value = !muted.value;
  };
  return (
    <>
      <Button
        tone="ghost"
        icon={muted.value ? 'muted' : 'sound'}
        label={t`Mute`}
        pressed={muted.value}
        onClick={toggleSound}
      />
      <LanguagePicker />
    </>
  );
}
