import type { State } from '@oscurilandia/protocol';
import { useEffect, useRef } from 'preact/hooks';
import { isolated, translated } from '../language/language.ts';
import { playSound } from '../sound/sounds.ts';
import { announce, toast } from '../ui/messages.tsx';
import { isHost } from './session.ts';

const t = translated({
  en: {
    joined: (name: string) => `${name} joined.`,
    youHost: 'You are the host now.',
    paused: 'The match is paused.',
    resumed: 'The match goes on.',
  },
  es: {
    joined: (name) => `${name} entró.`,
    youHost: 'Ahora eres el anfitrión.',
    paused: 'La partida está en pausa.',
    resumed: 'La partida continúa.',
  },
});

/** Tells of changes in the room that someone looking elsewhere, or not looking, would miss. */
export function useRoomNews(state: State): void {
  const last = useRef(state);
  useEffect(() => {
    const before = last.current;
    last.current = state;
    if (isHost(state) && !isHost(before)) toast(t().youHost);
    if (state.paused !== before.paused && state.phase === 'playing') announce(state.paused ? t().paused : t().resumed);
    if (state.phase === 'playing') return;
    for (const { id, name } of state.players) {
      if (before.players.some((player) => player.id === id)) continue;
      announce(t().joined(isolated(name)));
      playSound('join', 0.6);
    }
  }, [state]);
}
