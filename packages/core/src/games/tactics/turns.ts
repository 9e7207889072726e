import type { PlayerId } from '../../game.ts';
import { Random } from '../../random.ts';

export interface Turn {
  /** From 1, through the whole match. */
  number: number;
  round: number;
  /** As drawn for this round, so it may list players who have since gone out. */
  order: readonly PlayerId[];
  player: PlayerId;
}

/** `players` are in seat order, which is what makes a seed give the same turns by seat. */
export function firstTurn(seed: string, players: readonly PlayerId[]): Turn {
  return { number: 1, ...drawRound(seed, 1, players) };
}

/** `players` are those still in, at least two, in seat order. */
export function nextTurn(seed: string, players: readonly PlayerId[], turn: Turn): Turn {
  const number = turn.number + 1;
  const player = turn.order.slice(turn.order.indexOf(turn.player) + 1).find((id) => players.includes(id));
  if (player !== undefined) return { ...turn, number, player };
  return { number, ...drawRound(seed, turn.round + 1, players, turn.player) };
}

function drawRound(seed: string, round: number, players: readonly PlayerId[], last?: PlayerId): Omit<Turn, 'number'> {
  const random = new Random(`${seed}/round/${round}`);
  const player = random.pick(players.filter((id) => id !== last));
  return { round, player, order: [player, ...random.shuffled(players.filter((id) => id !== player))] };
}
