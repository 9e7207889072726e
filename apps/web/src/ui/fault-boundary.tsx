import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { siteUrl } from '../browser/site.ts';
import { Button } from './button.tsx';

/** Takes the place of a screen that throws. It tries again when `retryOn` changes. */
export function FaultBoundary({ retryOn, children }: { retryOn?: unknown; children: ComponentChildren }): VNode {
  const [fault, retry] = useErrorBoundary((error) => reportError(error));
  useEffect(() => void (fault && retry()), [retryOn]);
  if (!fault) return <>{children}</>;
  return (
    <main class="waiting">
      <div role="alert">
        <h2>{t`Something went wrong on this screen.`}</h2>
      </div>
      <Button tone="primary" icon="again" onClick={() => location.reload()}>
        {t`Reload`}
      </Button>
      <Button onClick={() => location.assign(siteUrl)}>{t`Home`}</Button>
    </main>
  );
}
