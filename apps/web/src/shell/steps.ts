import type { MatchResult, RankedPlayer } from '@oscurilandia/core/room';

/** A player, or a team. */
export interface Medallist {
  team: number | null;
  members: [RankedPlayer, ...RankedPlayer[]];
}

export interface Step {
  rank: number;
  score: number;
  medallists: Medallist[];
}

type Ranking = Pick<MatchResult, 'counted' | 'teams' | 'together'> & { placings: RankedPlayer[] };

/** The podium, from first place to third. All who tie share a step, and a match that did not count, or was played together, has none. */
export function stepsOf({ counted, teams, placings, together }: Ranking): Step[] {
  if (!counted || together) return [];
  const rows =
    teams.length > 0
      ? teams.map((row) => ({ ...row, members: placings.filter(({ team }) => team === row.team) }))
      : placings.map((placing) => ({ ...placing, members: [placing] }));
  const steps = new Map<number, Step>();
  for (const {
    rank,
    score,
    team,
    members: [first, ...others],
  } of rows) {
    if (rank > 3 || !first) continue;
    const step = steps.get(rank) ?? { rank, score, medallists: [] };
    step.medallists.push({ team, members: [first, ...others] });
    steps.set(rank, step);
  }
  return [...steps.values()];
}
