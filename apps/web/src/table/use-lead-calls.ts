import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { useEffect, useRef } from 'preact/hooks';
import { isolated } from '../language/language.ts';
import { call } from './calls.ts';
import type { TableState } from './game-ui.ts';
import { standingsOf, teamsOf } from './standings.ts';
import { teamName } from './teams.tsx';

/** A lead is news only once it has held for a moment. */
const LEAD_HELD_MS: Ms = 900;

/** For a screen with a leaderboard: where there is none, nobody leads. */
export function useLeadCalls(state: TableState): void {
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
