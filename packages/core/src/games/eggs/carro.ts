import type { Cell } from '../../grid/cell.ts';
import { covers, footprint, type Kind, LAST_LINE, SHAPES } from './fleet.ts';
import { CLASSIC, type Price } from './rules.ts';
import { calendarDate, wholeInRange } from './validation.ts';

const MAX_OCCUPANTS = 99;

export interface CarroData extends Cell {
  occupants: number;
  /** The day it joined the PKS, as YYYY-MM-DD. */
  joinedOn: string;
}

/** A vehicle of the PKS. Its row and column are those of its top left cell. */
export abstract class Carro {
  abstract readonly kind: Kind;
  #row!: number;
  #column!: number;
  #occupants!: number;
  #joinedOn!: string;

  constructor(data: CarroData) {
    this.row = data.row;
    this.column = data.column;
    this.occupants = data.occupants;
    this.joinedOn = data.joinedOn;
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

  get occupants(): number {
    return this.#occupants;
  }
  set occupants(value: number) {
    this.#occupants = wholeInRange('occupants', value, 1, MAX_OCCUPANTS);
  }

  get joinedOn(): string {
    return this.#joinedOn;
  }
  set joinedOn(value: string) {
    this.#joinedOn = calendarDate('joinedOn', value);
  }

  get cells(): Cell[] {
    return footprint(this.kind, this);
  }

  covers(cell: Cell): boolean {
    return covers(this, cell);
  }

  /** What hits on this many of its cells are worth, with the bonus if that is all of them. */
  pointsFor(cellsHit: number, { pointsPerCell, bonus }: Price = CLASSIC.prices[this.kind]): number {
    const { rows, columns } = SHAPES[this.kind];
    return cellsHit * pointsPerCell + (cellsHit === rows * columns ? bonus : 0);
  }

  toJSON(): CarroData {
    return { row: this.row, column: this.column, occupants: this.occupants, joinedOn: this.joinedOn };
  }

  toString(): string {
    const place = this.cells.map(({ row, column }) => `(${row},${column})`).join(' ');
    const crew = `occupants ${this.occupants}, joined ${this.joinedOn}`;
    return `${SHAPES[this.kind].name} at ${place}: ${crew}, ${this.describeOwnData()}`;
  }

  protected abstract describeOwnData(): string;
}
