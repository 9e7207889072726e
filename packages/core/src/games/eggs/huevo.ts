import type { Ms, PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import { LAST_LINE } from './fleet.ts';
import { CLASSIC, type Rules } from './rules.ts';
import { notBlank, wholeInRange } from './validation.ts';

export interface HuevoData extends Cell {
  points: number;
  thrower: PlayerId;
  /** When it landed, from the start of the match. */
  at: Ms;
}

/** An egg that has landed. */
export class Huevo {
  readonly #prices: Rules['prices'];
  #row!: number;
  #column!: number;
  #points!: number;
  #thrower!: PlayerId;
  #at!: Ms;

  constructor(data: HuevoData, prices = CLASSIC.prices) {
    this.#prices = prices;
    this.row = data.row;
    this.column = data.column;
    this.points = data.points;
    this.thrower = data.thrower;
    this.at = data.at;
  }

  get row(): number {
    return this.#row;
  }
  set row(value: number) {
    this.#row = wholeInRange('row', value, 0, LAST_LINE);
  }

  get column(): number {
    return this.#column;
  }
  set column(value: number) {
    this.#column = wholeInRange('column', value, 0, LAST_LINE);
  }

  get points(): number {
    return this.#points;
  }
  set points(value: number) {
    const most = Math.max(...Object.values(this.#prices).map(({ pointsPerCell, bonus }) => pointsPerCell + bonus));
    this.#points = wholeInRange('points', value, 0, most);
  }

  get thrower(): PlayerId {
    return this.#thrower;
  }
  set thrower(value: PlayerId) {
    this.#thrower = notBlank('thrower', value);
  }

  get at(): Ms {
    return this.#at;
  }
  set at(value: Ms) {
    this.#at = wholeInRange('at', value, 0, Number.MAX_SAFE_INTEGER);
  }

  toString(): string {
    return `Huevo at (${this.row},${this.column}) by ${this.thrower}: ${this.points} ${this.points === 1 ? 'point' : 'points'}`;
  }
}
