import { t } from '@lingui/core/macro';
import type { TeamPlacing } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { signOf } from '../art/teams.ts';
import './teams.css';

export function teamName(team: number): string {
  return (
    [
      t({ message: 'Suns', context: 'team' }),
      t({ message: 'Peaks', context: 'team' }),
      t({ message: 'Bricks', context: 'team' }),
      t({ message: 'Kites', context: 'team' }),
    ][team] ?? ''
  );
}

export function Crest({ team, isNamedBeside }: { team: number | null; isNamedBeside?: boolean }): VNode | null {
  if (team === null) return null;
  return (
    <svg class="crest" viewBox="0 0 16 16" role="img" aria-label={teamName(team)} aria-hidden={isNamedBeside}>
      <path d={signOf(team).path} fill={signOf(team).colour} />
    </svg>
  );
}

export function TeamStandings({ teams, isNarrow }: { teams: TeamPlacing[]; isNarrow?: boolean }): VNode | null {
  if (teams.length === 0) return null;
  return (
    <ol class="team-standings" data-narrow={isNarrow} aria-label={t`Teams`}>
      {teams.map(({ team, score, rank }) => (
        <li key={team} data-leads={(rank === 1 && score > 0) || undefined}>
          <Crest team={team} isNamedBeside />
          <span class={isNarrow ? 'unseen-on-phone' : undefined}>{teamName(team)}</span>
          <strong>{score}</strong>
        </li>
      ))}
    </ol>
  );
}
