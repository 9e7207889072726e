import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isolated } from '../language/language.ts';
import { Avatar } from '../ui/player.tsx';
import { call, currentCall } from './calls.ts';
import { standingsOf, teamsOf } from './standings.ts';
import { teamName } from './teams.tsx';
import './caller.css';

/** A lead is news only once it has held for a moment. */
const LEAD_HELD_MS: Ms = 900;

/** Where calls are shown. It sits in the top bar, so that it covers no board in any game. */
export function Caller({ state }: { state: State }): VNode {
  useLeadCalls(state);
  const line = state.phase === 'playing' ? currentCall.value : undefined;
  return (
    <div class="caller" aria-live="polite">
      {line && (
        <p key={line.id} data-priority={line.priority}>
          {line.about && <Avatar of={line.about} />}
          <span>{line.text}</span>
        </p>
      )}
    </div>
  );
}

function useLeadCalls(state: State): void {
  const teams = teamsOf(state);
  const [first, second] = state.phase !== 'playing' ? [] : teams.length > 1 ? teams : standingsOf(state);
  const leader = first && second && second.rank !== 1 && first.score > 0 ? first : undefined;
  const key = leader && ('id' in leader ? leader.id : leader.team);
  const lastCalled = useRef(key);
  useEffect(() => {
    if (state.phase !== 'playing') lastCalled.current = undefined;
    if (!leader || key === lastCalled.current) return undefined;
    const timer = setTimeout(() => {
      lastCalled.current = key;
      if (!('id' in leader)) call(t`The ${{ team: teamName(leader.team) }} take the lead!`);
      else
        call(
          leader.id === state.you ? t`You take the lead!` : t`${{ name: isolated(leader.name) }} takes the lead!`,
          'news',
          leader,
        );
    }, LEAD_HELD_MS);
    return () => clearTimeout(timer);
  }, [key, state.phase]);
}
