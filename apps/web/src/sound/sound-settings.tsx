import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Switch } from '../ui/choice.tsx';
import { buzz, buzzes } from './buzz.ts';
import { musicVolume } from './music.ts';
import { playSound } from './sounds.ts';
import { effectsVolume, muted } from './synth.ts';

export function SoundSettings(): VNode {
  const setBuzzes = (isOn: boolean): void => {
    buzzes.value = isOn;
    buzz();
  };
  return (
    <>
      <Volume label={t`Music`} of={musicVolume()} />
      <Volume label={t`Effects`} of={effectsVolume} onSet={() => playSound('hit')} />
      {'vibrate' in navigator && navigator.maxTouchPoints > 0 && (
        <Switch label={t`Buzz on a hit`} isOn={buzzes.value} onChange={setBuzzes} />
      )}
    </>
  );
}

function Volume({ label, of, onSet }: { label: string; of: Signal<number>; onSet?(): void }): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="range"
        max={1}
        step={0.1}
        value={of.value}
        onInput={({ currentTarget }) => {
          of.value = currentTarget.valueAsNumber;
          muted.value = false;
        }}
        onChange={() => onSet?.()}
      />
    </label>
  );
}
