import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { RoomProps } from '../session.ts';

const t = translated({
  en: { title: 'Tonight’s matches', past: 'Past matches' },
  es: { title: 'Partidas de la noche', past: 'Partidas anteriores' },
});

const History = lazy(async () => (await import('./history.tsx')).History);

export function HistoryButton({ session, state }: RoomProps): VNode {
  return (
    <DialogButton title={state.idleSince === null ? t().title : t().past} icon="chart" isWide>
      <History session={session} state={state} />
    </DialogButton>
  );
}
