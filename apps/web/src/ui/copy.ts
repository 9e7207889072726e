import { t } from '@lingui/core/macro';
import { withWords } from '../language/catalogs.ts';
import { toast } from './messages.tsx';

/** Call it from a tap. It uses the old copy command, since plain http on a LAN has no `navigator.clipboard`. */
export function copyText(text: string): void {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  const focused = document.activeElement;
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (isCopied) toast(t`Copied!`);
  else void withWords(import('./copy-by-hand.tsx')).then(({ offerToCopy }) => offerToCopy(text));
}
