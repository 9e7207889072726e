import type { BotLevel, BotPlan, Moment, PlayerId } from '../../game.ts';
import { manhattan } from '../../grid/cell.ts';
import type { Random } from '../../random.ts';
import type { Move } from './board.ts';
import { afterMove } from './moves.ts';
import { searchMove } from './search.ts';
import type { SimplewarsTypes, SimplewarsView } from './types.ts';

const PAUSE_MS = { least: 450, most: 750 };

export function planMove(
  seat: PlayerId,
  view: SimplewarsView,
  level: BotLevel,
  { random }: Moment,
): BotPlan<SimplewarsTypes> | undefined {
  if (view.result || view.turn !== seat) return undefined;
  const { from, to } = chooseMove(view, level, random);
  return {
    command: { type: 'move', from, to, turn: view.moveNumber },
    afterMs: random.between(PAUSE_MS.least, PAUSE_MS.most),
  };
}

/** A move for the player whose turn it is, in a match that is not over. Chance settles ties. */
export function chooseMove(view: SimplewarsView, level: BotLevel, random: Random): Move {
  switch (level) {
    case 'easy':
      return random.pick(view.moves);
    case 'normal':
      return random.pick(greediestMoves(view));
    case 'hard':
      return searchMove(view, random.shuffled(view.moves));
  }
}

/** The moves that leave the best lead in hit points and, among those, end nearest an enemy. */
function greediestMoves({ pieces, turn, moves }: SimplewarsView): Move[] {
  const tried = moves.map((move) => {
    const after = afterMove(pieces, turn, move);
    const enemies = after.filter(({ owner }) => owner !== turn);
    return {
      move,
      lead: after.reduce((lead, { owner, hp }) => (owner === turn ? lead + hp : lead - hp), 0),
      distance: Math.min(...enemies.map((enemy) => manhattan(move.to, enemy))),
    };
  });
  const strongest = allBest(tried, ({ lead }) => lead);
  return allBest(strongest, ({ distance }) => -distance).map(({ move }) => move);
}

function allBest<Item>(items: Item[], measure: (item: Item) => number): Item[] {
  const best = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === best);
}
