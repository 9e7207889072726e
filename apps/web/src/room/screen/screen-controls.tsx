import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { screenSeat } from '../../browser/big-screen.ts';
import { muted, speaker, wakeSpeaker } from '../../sound/synth.ts';
import { Button } from '../../ui/button.tsx';
import { isHost, type RoomProps } from '../session.ts';
import './screen.css';

/** What a big screen adds to the top bar. Its style sheet, which recasts every screen for a sofa, comes with it. */
export function ScreenControls({ session, state }: RoomProps): VNode {
  const [, render] = useReducer<number, Event>((count) => count + 1, 0);
  const isOnline = session.status.value.is === 'online';
  useEffect(() => {
    wakeSpeaker();
    document.addEventListener('fullscreenchange', render);
    return () => {
      document.removeEventListener('fullscreenchange', render);
      screenSeat.value = null;
    };
  }, []);
  // Each connection has to ask.
  useEffect(() => {
    if (!isOnline) return;
    void session.ask<{ player: string }>({ type: 'screen' }).then((answer) => {
      screenSeat.value = answer.ok ? answer.player : null;
    });
  }, [isOnline, state.host]);
  const isFull = Boolean(document.fullscreenElement);
  return (
    <>
      {!muted.value && !speaker.value && (
        <Button size="small" tone="primary" onClick={wakeSpeaker}>
          {t`Turn sound on`}
        </Button>
      )}
      {isHost(state) && state.phase === 'playing' && !state.paused && (
        <Button tone="ghost" icon="pause" label={t`Pause`} onClick={() => session.send({ type: 'pause' })} />
      )}
      {document.fullscreenEnabled && (
        <Button
          tone="ghost"
          icon="fullscreen"
          label={t`Full screen`}
          pressed={isFull}
          onClick={() => (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen())}
        />
      )}
    </>
  );
}
