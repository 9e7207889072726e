import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { translated } from '../language/language.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { lazy } from '../ui/lazy.tsx';

const t = translated({ en: { title: 'Tonight’s matches' }, es: { title: 'Partidas de la noche' } });

const History = lazy(async () => (await import('./history.tsx')).History);

export function HistoryButton({ state }: { state: State }): VNode {
  return (
    <DialogButton title={t().title} icon="chart" isWide>
      <History state={state} />
    </DialogButton>
  );
}
