import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { wordRefusal } from '../app/refusals.ts';
import { translated } from '../language/language.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/messages.tsx';

const t = translated({ en: { title: 'Tonight’s matches' }, es: { title: 'Partidas de la noche' } });

export function HistoryButton({ state }: { state: State }): VNode {
  const [opened, setOpened] = useState<typeof import('./history.tsx')>();
  const open = (): Promise<void> => import('./history.tsx').then(setOpened, () => toast(wordRefusal('unavailable')));
  return (
    <>
      <Button size="small" icon="chart" onClick={open}>
        {t().title}
      </Button>
      {opened && (
        <Dialog title={t().title} isWide onClose={() => setOpened(undefined)}>
          <opened.History state={state} />
        </Dialog>
      )}
    </>
  );
}
