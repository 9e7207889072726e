import * as v from 'valibot';
import type { Game, GameTypes, Match, PlayerId } from '../../game.ts';
import { byScore, ranked } from '../../ranking.ts';

interface PointsTypes extends GameTypes {
  options: { together: 'won' | 'lost' | null };
  command: { type: 'score'; points: number };
  saved: Record<PlayerId, number>;
}

function matchOf(scores: PointsTypes['saved'], { together }: PointsTypes['options']): Match<PointsTypes> {
  let isOver = false;
  return {
    play(player, { points }) {
      scores[player] = points;
      return { ok: true, notices: [] };
    },
    view: () => ({}),
    deadline: () => undefined,
    expire: () => [],
    standings: () =>
      ranked(
        Object.entries(scores).map(([player, score]) => ({ player, score })),
        byScore,
      ),
    boardsDealt: () => 1,
    isOver: () => isOver,
    ending: () => (together ? { together } : {}),
    end() {
      isOver = true;
      return [];
    },
    leave: () => [],
    join(player) {
      scores[player] ??= 0;
      return [];
    },
    save: () => scores,
  };
}

/** Each player says what they scored, and the host ends it: any result, with no play. */
export const pointsGame: Game<PointsTypes> = {
  id: 'points',
  seats: { min: 1, max: 50 },
  options: v.object({ together: v.optional(v.nullable(v.picklist(['won', 'lost'])), null) }),
  loadout: v.object({}),
  command: v.object({ type: v.literal('score'), points: v.number() }),
  start: ({ players, options }) => matchOf(Object.fromEntries(players.map(({ id }) => [id, 0])), options),
  restore: matchOf,
};
