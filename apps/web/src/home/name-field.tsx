import type { VNode } from 'preact';
import { playerName, suggestName } from '../app/identity.ts';
import { translated } from '../language/language.ts';
import { Button } from '../ui/button.tsx';

const t = translated({
  en: { name: 'Your name', suggest: 'Suggest another name' },
  es: { name: 'Tu nombre', suggest: 'Sugerir otro nombre' },
});

export function NameField(): VNode {
  const setName = (name: string): void => {
    playerName.value = name;
  };
  return (
    <div class="field-row">
      <label class="field">
        {t().name}
        <input
          type="text"
          dir="auto"
          autocomplete="nickname"
          spellcheck={false}
          value={playerName.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <Button icon="dice" label={t().suggest} onClick={() => setName(suggestName())} />
    </div>
  );
}
