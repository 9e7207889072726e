import { t } from '@lingui/core/macro';
import { cleanName } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';
import { isNameNew, playerName, suggestName } from './identity.ts';

/** Inside a form, it stops one with an unusable name from being sent. `refusal` is a room's own objection. */
export function NameField({ refusal }: { refusal?: string | undefined }): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [wasTried, setTried] = useState(false);
  const name = playerName.value;
  const isUsable = cleanName(name) !== undefined;
  // A field that is being retyped is empty for a moment, and that is no mistake yet.
  const error = isUsable ? refusal : wasTried || name.trim() !== '' ? wordRefusal('bad-name') : undefined;
  useLayoutEffect(() => input.current?.setCustomValidity(isUsable ? '' : 'bad-name'), [isUsable]);
  const showError = (event: Event): void => {
    event.preventDefault();
    setTried(true);
    input.current?.focus();
  };
  const setName = (typed: string): void => {
    playerName.value = typed;
    isNameNew.value = true;
  };
  return (
    <div>
      <div class="field-row">
        <label class="field">
          {t`Your name`}
          <input
            type="text"
            dir="auto"
            autocomplete="nickname"
            spellcheck={false}
            ref={input}
            value={name}
            aria-invalid={error !== undefined}
            aria-describedby={error && id}
            onInvalid={showError}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <Button icon="dice" label={t`Suggest another name`} onClick={() => setName(suggestName())} />
      </div>
      {error && (
        <p id={id} class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
