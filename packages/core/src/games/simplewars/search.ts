import { type Move, QUIET_MOVE_LIMIT } from './board.ts';
import { type Fighter, packMove, SearchBoard, squareToCentre } from './search-board.ts';
import type { SimplewarsView } from './types.ts';

/** Positions, not time, so that a seed gives the same move on any machine. */
const POSITION_BUDGET = 1500;

const WIN = 100_000;
const HIT_POINT = 100;
/** On top of its hit points, which makes finishing a piece off better than spreading the hits. */
const PIECE = 50;

/**
 * The best of `candidates` by alpha-beta search, one move deeper each time until the budget is spent.
 * Among equals, the earliest wins.
 */
export function searchMove({ pieces, turn, quietMoves }: SimplewarsView, candidates: Move[]): Move {
  const search = new Search(new SearchBoard(pieces, turn, quietMoves));
  let ordered = candidates;
  for (let depth = 1; !search.isSpent(); depth++) {
    const { move, value } = search.best(ordered, depth);
    ordered = [move, ...ordered.filter((other) => other !== move)];
    if (value >= WIN) break;
  }
  return ordered[0] as Move;
}

/** Values are for the side to move. */
class Search {
  readonly #board: SearchBoard;
  #positions = 0;

  constructor(board: SearchBoard) {
    this.#board = board;
  }

  isSpent(): boolean {
    return this.#positions >= POSITION_BUDGET;
  }

  /** If the budget runs out on the way, the best of the moves that were searched in full, or else the first. */
  best(moves: Move[], depth: number): { move: Move; value: number } {
    let best = { move: moves[0] as Move, value: -Infinity };
    for (const move of moves) {
      const value = -this.#board.trying(packMove(move), () => this.#value(depth - 1, -Infinity, -best.value));
      if (this.isSpent()) break;
      if (value > best.value) best = { move, value };
    }
    return best;
  }

  #value(depth: number, alpha: number, beta: number): number {
    const board = this.#board;
    this.#positions++;
    // With more depth to spare the loss came sooner, so a quick win is preferred to a slow one.
    const loss = -WIN - depth;
    if (board.own.every(({ hp }) => hp === 0)) return loss;
    if (board.quietMoves >= QUIET_MOVE_LIMIT) return Math.sign(lead(board, 0)) * -loss;
    if (depth === 0) return lead(board, PIECE);

    let best = loss;
    const reply = (): number => this.#value(depth - 1, -beta, -Math.max(alpha, best));
    for (const move of board.moves()) {
      best = Math.max(best, -board.trying(move, reply));
      if (best >= beta || this.isSpent()) break;
    }
    return best;
  }
}

/** With pieces worth nothing, its sign is the rules' verdict when the quiet moves run out. */
function lead({ own, enemy }: SearchBoard, pieceWorth: number): number {
  return strength(own, pieceWorth) - strength(enemy, pieceWorth);
}

function strength(fighters: Fighter[], pieceWorth: number): number {
  let worth = 0;
  let nearestToCentre = Infinity;
  for (const { square, hp } of fighters) {
    if (hp === 0) continue;
    worth += hp * HIT_POINT + pieceWorth;
    nearestToCentre = Math.min(nearestToCentre, squareToCentre(square));
  }
  return worth - nearestToCentre;
}
