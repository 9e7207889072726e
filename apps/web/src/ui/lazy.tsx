import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { withWords } from '../language/catalogs.ts';
import { Button } from './button.tsx';

export interface Lazy<Props> {
  (props: Props): VNode | null;
  /** Fetches it ahead of need. */
  load(): void;
}

/** A component that nobody needs in order to join and play. It is fetched when it is first shown. */
export function lazy<Props extends object>(fetch: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | undefined>(undefined);
  let isAsked = false;
  const load = (): void => {
    if (isAsked) return;
    isAsked = true;
    void withWords(fetch())
      .catch(() => 'failed' as const)
      .then((component) => {
        loaded.value = component;
      });
  };
  const Loader = (props: Props): VNode | null => {
    load();
    const Component = loaded.value;
    if (Component !== 'failed') return Component ? <Component {...props} /> : null;
    return (
      <div class="waiting" role="alert">
        <p>{t`Part of the page could not be loaded.`}</p>
        <Button tone="primary" icon="again" onClick={() => location.reload()}>
          {t`Reload`}
        </Button>
      </div>
    );
  };
  return Object.assign(Loader, { load });
}
