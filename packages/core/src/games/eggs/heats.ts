import type { PlayerId } from '../../game.ts';
import type { Random } from '../../random.ts';
import type { Scoreboard } from './scoreboard.ts';

/** Up to this many share one plaza. */
export const MOST_TOGETHER = 8;
export const MOST_IN_A_HEAT = 6;

/**
 * Who meets whom this round, leaders first. In a crowd, people who are away get no place until they are back, since a
 * plaza full of absentees would be a gift to whoever is there.
 */
export function dealHeats(scoreboard: Scoreboard, random: Random): PlayerId[][] {
  const { seated } = scoreboard;
  if (seated.length <= MOST_TOGETHER) return [seated];
  const present = seated.filter((player) => scoreboard.isPresent(player));
  if (present.length <= MOST_TOGETHER) return [present];

  const queue = teamsInTurn(
    random.shuffled(present).sort((a, b) => scoreboard.of(b).score - scoreboard.of(a).score),
    scoreboard,
  );
  const count = Math.ceil(queue.length / MOST_IN_A_HEAT);
  return Array.from({ length: count }, (_, heat) => queue.splice(0, Math.ceil(queue.length / (count - heat))));
}

/** Keeps the order within each team, and spreads every team along the whole line. */
function teamsInTurn(byRank: PlayerId[], scoreboard: Scoreboard): PlayerId[] {
  const places = byRank.map((player) => {
    const { team } = scoreboard.of(player);
    const mates = byRank.filter((other) => scoreboard.of(other).team === team);
    return { player, team: team ?? 0, depth: (mates.indexOf(player) + 0.5) / mates.length };
  });
  return places.sort((a, b) => a.depth - b.depth || a.team - b.team).map(({ player }) => player);
}
