import { byScore, type Game, type Match, type PlayerId, ranked, refuse } from '@oscurilandia/core';
import * as v from 'valibot';

interface Saved {
  players: PlayerId[];
  boxes: { coins: number; openedBy: PlayerId | null }[];
  wasEnded: boolean;
}

interface Types {
  options: { boxes: number };
  loadout: object;
  command: { type: 'open'; box: number };
  view: (number | null)[];
  event: never;
  refusal: 'no-such-box';
  saved: Saved;
}

/** A row of shut boxes. Whoever opens one first keeps its coins. */
export const boxes: Game<Types> = {
  id: 'boxes',
  seats: { min: 1, max: 8 },
  options: v.object({ boxes: v.optional(v.picklist([6, 12, 24]), 12) }),
  loadout: v.object({}),
  command: v.object({ type: v.literal('open'), box: v.number() }),
  start: ({ players, options }, { random }) =>
    matchOf({
      players: players.map(({ id }) => id),
      boxes: Array.from({ length: options.boxes }, () => ({ coins: random.between(1, 9), openedBy: null })),
      wasEnded: false,
    }),
  restore: matchOf,
  bot: (_seat, view) => ({ command: { type: 'open', box: view.indexOf(null) }, afterMs: 1000 }),
};

function matchOf(saved: Saved): Match<Types> {
  const scoreOf = (player: PlayerId): number =>
    saved.boxes.reduce((sum, { coins, openedBy }) => sum + (openedBy === player ? coins : 0), 0);
  const isOver = (): boolean => saved.wasEnded || saved.boxes.every(({ openedBy }) => openedBy);
  return {
    play(player, command) {
      const box = saved.boxes[command.box];
      if (isOver()) return refuse('round-over');
      if (!box || box.openedBy) return refuse('no-such-box');
      box.openedBy = player;
      return { ok: true, answer: { coins: box.coins }, notices: [] };
    },
    // What a view leaves out cannot leak.
    view: () => saved.boxes.map(({ coins, openedBy }) => (openedBy ? coins : null)),
    standings: () =>
      ranked(
        saved.players.map((player) => ({ player, score: scoreOf(player) })),
        byScore,
      ),
    end() {
      saved.wasEnded = true;
      return [];
    },
    isOver,
    boardsDealt: () => 1,
    deadline: () => undefined,
    expire: () => [],
    leave: () => [],
    save: () => saved,
  };
}
