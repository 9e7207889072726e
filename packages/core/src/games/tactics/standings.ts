import type { PlayerId, Standing } from '../../game.ts';
import { byScore, ranked } from '../../ranking.ts';
import type { TacticsState } from './types.ts';

/** The score is the number of units on the field. Among those who are out, lasting longer ranks higher. */
export function standingsOf({ seats, units, out }: TacticsState): Standing[] {
  const rows = seats.map((player) => ({ player, score: units.filter(({ owner }) => owner === player).length }));
  const wentOut = (player: PlayerId): number => out.findIndex((exit) => exit.player === player);
  return ranked(rows, (a, b) => byScore(a, b) || wentOut(b.player) - wentOut(a.player));
}
