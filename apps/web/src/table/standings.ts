import { type RankedPlayer, rankTeams, type TeamPlacing } from '@oscurilandia/core/room';
import type { TableState } from './game-ui.ts';

export interface Standing extends RankedPlayer {
  presence: 'here' | 'away' | 'left';
}

/** The match's players, best first. Someone who has left keeps their place. */
export function standingsOf({ players, departed }: TableState): Standing[] {
  const seated = players.flatMap(({ rank, connected, ...player }): Standing[] =>
    rank === null ? [] : [{ ...player, rank, presence: connected ? 'here' : 'away' }],
  );
  return [...seated, ...departed.map((entrant): Standing => ({ ...entrant, presence: 'left' }))].sort(
    (a, b) => a.rank - b.rank,
  );
}

/** Whether this person is the match's only player. */
export function isAlone(state: TableState): boolean {
  const [first, second] = standingsOf(state);
  return first?.id === state.you && !second;
}

export function teamsOf(state: TableState): TeamPlacing[] {
  return state.result?.teams ?? rankTeams(standingsOf(state), state.teamPlay === 'allies' ? 'allies' : undefined);
}
