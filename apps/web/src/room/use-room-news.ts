import { t } from '@lingui/core/macro';
import type { State } from '@oscurilandia/protocol';
import { useEffect, useRef } from 'preact/hooks';
import { isolated } from '../language/language.ts';
import { playSound } from '../sound/sounds.ts';
import { announce, toast } from '../ui/messages.tsx';
import { wordReplacedName } from './arrival.ts';
import { isHost } from './session.ts';

/** Tells of changes in the room that someone looking elsewhere, or not looking, would miss. */
export function useRoomNews(state: State): void {
  const last = useRef(state);
  useEffect(() => {
    const before = last.current;
    last.current = state;
    if (isHost(state) && !isHost(before)) toast(t`You are the host now.`);
    const [me, was] = [state, before].map(({ players }) => players.find(({ id }) => id === state.you));
    const isByOthers = me?.isNameFixed || state.house.names !== before.house.names;
    if (me && was && me.name !== was.name && isByOthers) toast(wordReplacedName(me));
    if (state.paused !== before.paused && state.phase === 'playing')
      announce(state.paused ? t`The match is paused.` : t`The match goes on.`);
    if (state.phase === 'playing') return;
    for (const { id, name } of state.players) {
      if (before.players.some((player) => player.id === id)) continue;
      announce(t`${{ name: isolated(name) }} joined.`);
      playSound('join', 0.6);
    }
  }, [state]);
}
