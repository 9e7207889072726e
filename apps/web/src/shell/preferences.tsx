import type { VNode } from 'preact';
import { chooseLanguage } from '../language/choice.ts';
import { language, translated } from '../language/language.ts';
import { muted } from '../sound/synth.ts';
import { Button } from '../ui/button.tsx';

const t = translated({
  en: { mute: 'Mute', other: 'ES', switchTo: 'ES: cambiar a español' },
  es: { mute: 'Silenciar', other: 'EN', switchTo: 'EN: switch to English' },
});

export function Preferences(): VNode {
  const toggleSound = (): void => {
    muted.value = !muted.value;
  };
  const toggleLanguage = (): void => {
    void chooseLanguage(language.value === 'en' ? 'es' : 'en');
  };
  return (
    <>
      <Button
        tone="ghost"
        icon={muted.value ? 'muted' : 'sound'}
        label={t().mute}
        pressed={muted.value}
        onClick={toggleSound}
      />
      <Button tone="ghost" label={t().switchTo} onClick={toggleLanguage}>
        {t().other}
      </Button>
    </>
  );
}
