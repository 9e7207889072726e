import type { PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import { BOARD, distanceToCentre, MAX_STEPS, type Move, type Piece } from './board.ts';

/** A cell as one number, on a grid with a wall around the board, so that a step needs no check of the edges. */
type Square = number;
/** `from * SQUARES + to`. */
export type PackedMove = number;

const WIDTH = BOARD.columns + 2;
const SQUARES = (BOARD.rows + 2) * WIDTH;
const STEPS = [-WIDTH, 1, WIDTH, -1];

export interface Fighter {
  square: Square;
  hp: number;
}

export function packMove({ from, to }: Move): PackedMove {
  return squareOf(from) * SQUARES + squareOf(to);
}

/**
 * The rules of `moves.ts` once more, on numbers and changed in place: a search cannot afford to copy each position.
 * A property test holds the two together.
 */
export class SearchBoard {
  /** The side to move. Fallen pieces stay in these lists, with no hit points. */
  own: Fighter[];
  enemy: Fighter[];
  quietMoves: number;
  readonly #blocked = new Uint8Array(SQUARES).fill(1);
  /** By square, the number of the last walk that reached it, which spares clearing between walks. */
  readonly #reachedBy = new Uint32Array(SQUARES);
  #walks = 0;

  constructor(pieces: readonly Piece[], turn: PlayerId, quietMoves: number) {
    const fighter = (piece: Piece): Fighter => ({ square: squareOf(piece), hp: piece.hp });
    this.own = pieces.filter(({ owner }) => owner === turn).map(fighter);
    this.enemy = pieces.filter(({ owner }) => owner !== turn).map(fighter);
    this.quietMoves = quietMoves;
    for (let row = 0; row < BOARD.rows; row++) {
      this.#blocked.fill(0, squareOf({ row, column: 0 }), squareOf({ row, column: BOARD.columns }));
    }
    for (const piece of pieces) this.#blocked[squareOf(piece)] = 1;
  }

  /** Every legal move, those that hit first, since they are the likeliest to cut a search short. */
  moves(): PackedMove[] {
    const hitting: PackedMove[] = [];
    const quiet: PackedMove[] = [];
    for (const { square: from, hp } of this.own) {
      if (hp === 0) continue;
      for (const to of this.#targetsFrom(from)) {
        (this.enemy.some((enemy) => isHit(enemy, to)) ? hitting : quiet).push(from * SQUARES + to);
      }
    }
    return hitting.concat(quiet);
  }

  /** Plays a legal move, lets `look` see the position, and takes the move back. */
  trying<Seen>(move: PackedMove, look: () => Seen): Seen {
    const { own, enemy, quietMoves } = this;
    const from = Math.floor(move / SQUARES);
    const to = move % SQUARES;
    const mover = own.find(({ square, hp }) => square === from && hp > 0) as Fighter;
    const victims = enemy.filter((fighter) => isHit(fighter, to));

    this.#place(mover, to);
    for (const victim of victims) this.#setHp(victim, victim.hp - 1);
    this.#setTurn(enemy, own, victims.length > 0 ? 0 : quietMoves + 1);
    const seen = look();
    this.#setTurn(own, enemy, quietMoves);
    for (const victim of victims) this.#setHp(victim, victim.hp + 1);
    this.#place(mover, from);
    return seen;
  }

  #targetsFrom(start: Square): Square[] {
    const walk = ++this.#walks;
    const reached = [start];
    let next = 0;
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      for (const ringEnd = reached.length; next < ringEnd; next++) {
        for (const step of STEPS) {
          const square = (reached[next] as Square) + step;
          if (this.#blocked[square] || this.#reachedBy[square] === walk) continue;
          this.#reachedBy[square] = walk;
          reached.push(square);
        }
      }
    }
    return reached.slice(1);
  }

  #place(fighter: Fighter, square: Square): void {
    this.#blocked[fighter.square] = 0;
    this.#blocked[square] = 1;
    fighter.square = square;
  }

  #setHp(fighter: Fighter, hp: number): void {
    fighter.hp = hp;
    this.#blocked[fighter.square] = hp > 0 ? 1 : 0;
  }

  #setTurn(own: Fighter[], enemy: Fighter[], quietMoves: number): void {
    this.own = own;
    this.enemy = enemy;
    this.quietMoves = quietMoves;
  }
}

export function squareToCentre(square: Square): number {
  return distanceToCentre({ row: Math.floor(square / WIDTH) - 1, column: (square % WIDTH) - 1 });
}

function squareOf({ row, column }: Cell): Square {
  return (row + 1) * WIDTH + column + 1;
}

function isHit({ square, hp }: Fighter, arrival: Square): boolean {
  const gap = Math.abs(square - arrival);
  return hp > 0 && (gap === 1 || Math.abs(gap - WIDTH) <= 1);
}
