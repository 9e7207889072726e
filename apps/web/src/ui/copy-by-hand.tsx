import { t } from '@lingui/core/macro';
import { render } from 'preact';
import { Dialog } from './dialog.tsx';

/** Shows the text, selected, over whatever is open. */
export function offerToCopy(text: string): void {
  const root = document.body.appendChild(document.createElement('div'));
  const close = (): void => {
    render(null, root);
    root.remove();
  };
  render(
    <Dialog title={t`Copy this`} onClose={close}>
      <label class="field">
        {t`This browser would not copy. Select the text and copy it.`}
        <textarea readOnly rows={7} value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
    </Dialog>,
    root,
  );
  root.querySelector('textarea')?.focus();
}
