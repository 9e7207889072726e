import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { RoomProps } from '../session.ts';

const History = lazy(async () => (await import('../history/history.tsx')).History);

export function HistoryButton({ session, state }: RoomProps): VNode {
  return (
    <DialogButton title={state.idleSince === null ? t`Tonight’s matches` : t`Past matches`} icon="chart" isWide>
      <History session={session} state={state} />
    </DialogButton>
  );
}
