import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { chooseLanguage, languages } from '../language/choice.ts';
import { language } from '../language/language.ts';
import { toast } from '../ui/messages.tsx';
import './language-picker.css';

/** Two letters, which fit any top bar, under the browser's own list. */
export function LanguagePicker(): VNode {
  const choose = (list: HTMLSelectElement): Promise<void> =>
    chooseLanguage(list.value).catch(() => {
      list.value = language.value;
      toast(t`That language could not be fetched. Reload the page to try again.`);
    });
  return (
    <span class="language-picker" translate={false}>
      <select aria-label={t`Language`} onChange={({ currentTarget }) => choose(currentTarget)}>
        {Object.entries(languages).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag} selected={tag === language.value}>
            {name}
          </option>
        ))}
      </select>
      <span aria-hidden="true">{language.value.split('-')[0]?.toUpperCase()}</span>
    </span>
  );
}
