import type { PlayerId } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { RoomProps } from '../session.ts';

const Handover = lazy(async () => (await import('./handover.tsx')).Handover);

const t = translated({
  en: { own: 'Move to another device', theirs: 'Link to this seat' },
  es: { own: 'Pasar a otro dispositivo', theirs: 'Enlace a este puesto' },
});

/** A big screen offers none: the link would be there for the whole room to scan. */
export function HandoverButton({ session, state, player }: RoomProps & { player: PlayerId | null }): VNode | null {
  if (player === null || state.you === null) return null;
  return (
    <DialogButton title={player === state.you ? t().own : t().theirs} icon="share">
      <Handover session={session} state={state} player={player} />
    </DialogButton>
  );
}
