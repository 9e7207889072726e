import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { withWords } from '../language/catalogs.ts';
import { translated } from '../language/language.ts';
import { Button } from './button.tsx';

const t = translated({
  en: { failed: 'Part of the page could not be loaded.', reload: 'Reload' },
  es: { failed: 'No se pudo cargar parte de la página.', reload: 'Recargar' },
});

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
        <p>{t().failed}</p>
        <Button tone="primary" icon="again" onClick={() => location.reload()}>
          {t().reload}
        </Button>
      </div>
    );
  };
  return Object.assign(Loader, { load });
}
