import { t } from '@lingui/core/macro';
import type { RoomCommandInput } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { goTo } from '../../browser/route.ts';
import { Button } from '../../ui/button.tsx';
import { Switch } from '../../ui/choice.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Rules } from '../lobby/rules.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { AddBot } from './add-bot.tsx';
import { HandoverButton } from './handover-button.tsx';
import { HistoryButton } from './history-button.tsx';
import { Roster } from './roster.tsx';

const HouseRules = lazy(async () => (await import('../dialogs/house-rules.tsx')).HouseRules);
const SoundSettings = lazy(async () => (await import('../../sound/sound-settings.tsx')).SoundSettings);

export function RoomMenu({ session, state, onClose }: RoomProps & { onClose(): void }): VNode {
  const [asked, setAsked] = useState<'end' | 'leave'>();
  const hosts = isHost(state);
  const ui = session.uiOf(state.game);
  const sendAndClose = (command: RoomCommandInput): void => {
    onClose();
    void session.send(command);
  };
  return (
    <Dialog title={t`This room`} onClose={onClose}>
      {hosts && state.phase === 'playing' && (
        <div class="row">
          <Button
            icon={state.paused ? 'play' : 'pause'}
            onClick={() => sendAndClose({ type: state.paused ? 'resume' : 'pause' })}
          >
            {state.paused ? t`Resume` : t`Pause`}
          </Button>
          <Button tone="danger" icon="flag" onClick={() => setAsked('end')}>
            {t`End the match`}
          </Button>
        </div>
      )}
      {hosts && (
        <Switch
          label={t`Lock the room: nobody new can take a seat`}
          isOn={state.locked}
          onChange={(locked) => session.send({ type: 'lock', locked })}
        />
      )}
      <div class="row room-actions">
        {hosts && (
          <DialogButton title={t`Class, names and more`} icon="lock">
            <HouseRules session={session} state={state} />
          </DialogButton>
        )}
        <HistoryButton session={session} state={state} />
        <HandoverButton session={session} state={state} player={state.you} />
        <DialogButton title={t`Sound`} icon="sound">
          <SoundSettings />
        </DialogButton>
        <Button size="small" icon="exit" onClick={() => (state.you === null ? goTo(null) : setAsked('leave'))}>
          {state.you === null ? t`Home` : t`Leave the room`}
        </Button>
      </div>
      <h3>{t`Players`}</h3>
      <Roster session={session} state={state} />
      {hosts && <AddBot session={session} state={state} showsLevel={false} />}
      {ui && state.phase !== 'lobby' && <Rules ui={ui} options={state.options} />}
      {asked && (
        <Confirm
          question={asked === 'end' ? t`End the match for everyone?` : t`Give up your seat?`}
          action={asked === 'end' ? t`End the match` : t`Leave the room`}
          onConfirm={() => sendAndClose({ type: asked })}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Dialog>
  );
}
