import { readRoomKey } from '@oscurilandia/protocol';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { translated } from '../language/language.ts';
import { Button } from '../ui/button.tsx';

const t = translated({
  en: { code: 'Have a code?', hint: 'Code or link', join: 'Join', empty: 'Type the code that the host gave you.' },
  es: {
    code: '¿Tienes un código?',
    hint: 'Código o enlace',
    join: 'Entrar',
    empty: 'Escribe el código que te dio el anfitrión.',
  },
});

/** It outlives the page that it was typed on, so that a mistake can be mended in place. */
const lastTyped = signal('');

interface CodeFormProps {
  /** A code that was tried, and why it opened nothing. */
  failed?: { key: string; reason: string };
  onJoin(key: string): void;
}

export function CodeForm({ failed, onJoin }: CodeFormProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState(() =>
    failed && readRoomKey(lastTyped.peek()) === failed.key ? lastTyped.peek() : (failed?.key ?? ''),
  );
  const [wasEmpty, setWasEmpty] = useState(false);
  const error = wasEmpty ? t().empty : failed?.reason;
  const join = (event: Event): void => {
    event.preventDefault();
    const key = readRoomKey(typed);
    lastTyped.value = typed;
    setWasEmpty(key === '');
    if (key) onJoin(key);
  };
  return (
    <form onSubmit={join}>
      <div class="field-row">
        <label class="field">
          {t().code}
          <input
            type="text"
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="go"
            placeholder={t().hint}
            value={typed}
            aria-invalid={error !== undefined}
            aria-describedby={error && id}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <Button type="submit" tone={failed ? 'primary' : 'plain'}>
          {t().join}
        </Button>
      </div>
      {error && (
        <p id={id} class="field-error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
