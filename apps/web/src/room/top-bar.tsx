import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import logo from '../art/logo.svg';
import { isBigScreen } from '../browser/big-screen.ts';
import { translated } from '../language/language.ts';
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

const t = translated({
  en: {
    online: 'Connected',
    offline: 'Reconnecting…',
    menu: 'Menu',
    invite: 'Invite',
    watching: 'Watching',
    takeSeat: 'Play',
  },
  es: {
    online: 'Conectado',
    offline: 'Reconectando…',
    menu: 'Menú',
    invite: 'Invitar',
    watching: 'Mirando',
    takeSeat: 'Jugar',
  },
});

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
        <Button size="small" label={`${t().invite} ${code ?? ''}`} onClick={() => setOpen('invite')}>
          {code ?? t().invite}
        </Button>
      )}
      <p class="connection" data-link={link} role="status">
        <Icon name={link} />
        <span>{t()[link]}</span>
      </p>
      {state.spectators > 0 && (
        <p class="audience" title={t().watching}>
          <Icon name="eye" label={t().watching} /> {state.spectators}
        </p>
      )}
      {link === 'online' && <Caller state={state} />}
      <div class="top-bar-end">
        {state.you !== null && state.house.reactions && <ReactionButtons session={session} />}
        {state.you === null && state.code !== null && (
          <Button size="small" tone="primary" onClick={onTakeSeat}>
            {t().takeSeat}
          </Button>
        )}
        {isBigScreen.value && <ScreenControls session={session} state={state} />}
        <Preferences />
        <Button tone="ghost" icon="menu" label={t().menu} onClick={() => setOpen('menu')} />
      </div>
      {open === 'menu' && <RoomMenu session={session} state={state} onClose={close} />}
      {open === 'invite' && (
        <Dialog title={t().invite} onClose={close}>
          <Invite state={state} />
        </Dialog>
      )}
    </header>
  );
}
