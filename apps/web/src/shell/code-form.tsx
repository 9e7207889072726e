import { t } from '@lingui/core/macro';
import { readRoomKey } from '@oscurilandia/protocol';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { siteUrl } from '../browser/site.ts';
import { Button } from '../ui/button.tsx';
import { pageLinkedIn } from './pasted-link.ts';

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
  const error = wasEmpty ? t`Type the code that the host gave you.` : failed?.reason;
  const join = (event: Event): void => {
    event.preventDefault();
    const page = pageLinkedIn(typed, siteUrl);
    if (page) {
      // Merely going there would load nothing, if it differs from this address only after the `#`.
      history.pushState(history.state, '', page);
      location.reload();
      return;
    }
    const key = readRoomKey(typed);
    lastTyped.value = typed;
    setWasEmpty(key === '');
    if (key) onJoin(key);
  };
  return (
    <form onSubmit={join}>
      <div class="field-row">
        <label class="field">
          {t`Have a code?`}
          <input
            type="text"
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="go"
            placeholder={t`Code or link`}
            value={typed}
            aria-invalid={error !== undefined}
            aria-describedby={error && id}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <Button type="submit" tone={failed ? 'primary' : 'plain'}>
          {t`Join`}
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
