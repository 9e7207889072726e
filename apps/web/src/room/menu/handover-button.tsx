import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { RoomProps } from '../session.ts';

const Handover = lazy(async () => (await import('../dialogs/handover.tsx')).Handover);

/** A big screen offers none: the link would be there for the whole room to scan. */
export function HandoverButton({ session, state, player }: RoomProps & { player: PlayerId | null }): VNode | null {
  if (player === null || state.you === null) return null;
  return (
    <DialogButton title={player === state.you ? t`Move to another device` : t`Link to this seat`} icon="share">
      <Handover session={session} state={state} player={player} />
    </DialogButton>
  );
}
