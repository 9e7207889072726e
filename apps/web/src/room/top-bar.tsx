import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import logo from '../art/logo.svg';
import { isBigScreen } from '../browser/big-screen.ts';
import { Preferences } from '../shell/preferences.tsx';
import { Caller } from '../table/caller.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Invite, shownCode } from './invite.tsx';
import { RoomMenu } from './menu/room-menu.tsx';
import { ReactionButtons } from './reactions.tsx';
import type { RoomProps } from './session.ts';
import './top-bar.css';

const ScreenControls = lazy(async () => (await import('./screen/screen-controls.tsx')).ScreenControls);

export function TopBar({ session, state, onTakeSeat }: RoomProps & { onTakeSeat(): void }): VNode {
  const [open, setOpen] = useState<'menu' | 'invite'>();
  const close = (): void => setOpen(undefined);
  const link = session.status.value.is === 'online' ? 'online' : 'offline';
  const code = shownCode(state);
  // A big screen has the invite in its layout until the results.
  const offersInvite = state.code !== null || (state.phase === 'finished' && code !== undefined);
  return (
    <header class="top-bar">
      <h1>
        <img src={logo} alt="" width={64} height={64} />
        <span>Oscurilandia</span>
      </h1>
      {offersInvite && (
        <Button size="small" label={t`Invite ${{ code: code ?? '' }}`} onClick={() => setOpen('invite')}>
          {code ?? t`Invite`}
        </Button>
      )}
      <p class="connection" data-link={link} role="status">
        <Icon name={link} />
        <span>{link === 'online' ? t`Connected` : t`Reconnecting…`}</span>
      </p>
      {state.spectators > 0 && (
        <p class="audience" title={t`Watching`}>
          <Icon name="eye" label={t`Watching`} /> {state.spectators}
        </p>
      )}
      {link === 'online' && <Caller state={state} />}
      <div class="top-bar-end">
        {state.you !== null && state.house.reactions && <ReactionButtons session={session} />}
        {state.you === null && state.code !== null && (
          <Button size="small" tone="primary" onClick={onTakeSeat}>
            {t`Play`}
          </Button>
        )}
        {isBigScreen.value && <ScreenControls session={session} state={state} />}
        <Preferences />
        <Button tone="ghost" icon="menu" label={t`Menu`} onClick={() => setOpen('menu')} />
      </div>
      {open === 'menu' && <RoomMenu session={session} state={state} onClose={close} />}
      {open === 'invite' && (
        <Dialog title={t`Invite`} onClose={close}>
          <Invite state={state} />
        </Dialog>
      )}
    </header>
  );
}
