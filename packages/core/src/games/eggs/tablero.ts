import type { Ms, PlayerId } from '../../game.ts';
import { type Cell, type GridSize, indexOfCell } from '../../grid/cell.ts';
import type { Random } from '../../random.ts';
import { footprint, KINDS, type Kind, SHAPES } from './fleet.ts';
import { Huevo } from './huevo.ts';
import { CLASSIC, gridOf, hasGround, NO_GROUND, type Offset, type Rules, resized } from './rules.ts';
import { wholeInRange } from './validation.ts';
import { inventVehicle, type Vehicle, type VehicleCard, vehicleFrom } from './vehicle.ts';

/** Far more than a plaza with room to spare ever takes. */
const PLACING_TRIES = 10_000;

export interface SavedTablero {
  size: number;
  vehicles: VehicleCard[];
  eggs: [thrower: PlayerId, row: number, column: number, at: Ms][];
}

/** What the first egg on a vehicle's cell did. */
export interface Impacto {
  carro: Vehicle;
  /** Whether it was the vehicle's last clean cell. */
  isWreck: boolean;
  /** The first egg that hit this vehicle, which may be this one. */
  finder: Huevo;
}

/** The plaza: its hidden vehicles, and the eggs that have landed. */
export class Tablero implements GridSize {
  readonly rules: Rules;
  readonly rows: number;
  readonly columns: number;
  readonly #carros: Vehicle[] = [];
  readonly #huevos: Huevo[] = [];
  readonly #firstEggByCell: (Huevo | undefined)[];
  readonly #impactos = new Map<Huevo, Impacto>();

  /** A number stands for the classic rules on a square of that side. */
  constructor(rules: Rules | number = CLASSIC) {
    this.rules = typeof rules === 'number' ? resized(CLASSIC, rules) : rules;
    ({ rows: this.rows, columns: this.columns } = gridOf(this.rules.ground));
    this.#firstEggByCell = Array(this.rows * this.columns);
  }

  /** A plaza with its whole fleet placed at random. */
  static deal(random: Random, rules?: Rules | number): Tablero {
    const tablero = new Tablero(rules);
    for (const kind of KINDS) {
      for (let count = 0; count < tablero.rules.fleet[kind]; count++) tablero.crearCarro(kind, random);
    }
    return tablero;
  }

  static restore({ size, vehicles, eggs }: SavedTablero, rules?: Rules): Tablero {
    const tablero = new Tablero(rules ?? size);
    for (const card of vehicles) tablero.place(vehicleFrom(card));
    for (const [thrower, row, column, at] of eggs) tablero.lanzarHuevo({ row, column }, thrower, at);
    return tablero;
  }

  /** Its longer side. */
  get size(): number {
    return Math.max(this.rows, this.columns);
  }

  get carros(): readonly Vehicle[] {
    return this.#carros;
  }

  get huevos(): readonly Huevo[] {
    return this.#huevos;
  }

  get score(): number {
    return this.#calcularPuntaje();
  }

  /** What the whole fleet pays. */
  get worth(): number {
    return this.#carros.reduce(
      (sum, carro) => sum + carro.pointsFor(carro.cells.length, this.rules.prices[carro.kind]),
      0,
    );
  }

  /** Hides one more vehicle. Every free position is equally likely. */
  crearCarro(kind: Kind, random: Random): Vehicle {
    const { rows, columns } = SHAPES[kind];
    for (let tries = 0; tries < PLACING_TRIES; tries++) {
      const cell = { row: random.between(0, this.rows - rows), column: random.between(0, this.columns - columns) };
      if (this.#isFree(footprint(kind, cell))) return this.place(inventVehicle(kind, cell, random));
    }
    throw new RangeError(`The plaza has no room for another ${SHAPES[kind].name}`);
  }

  place(carro: Vehicle): Vehicle {
    const most = this.rules.fleet[carro.kind];
    if (this.#carros.filter(({ kind }) => kind === carro.kind).length >= most) {
      throw new RangeError(`The plaza already holds its ${most} ${SHAPES[carro.kind].name} vehicles`);
    }
    if (!this.#isFree(carro.cells)) throw new RangeError(`${carro} is off the plaza or on another vehicle`);
    this.#carros.push(carro);
    return carro;
  }

  lanzarHuevo(cell: Cell, thrower: PlayerId, at: Ms): Huevo {
    const row = wholeInRange('row', cell.row, 0, this.rows - 1);
    const column = wholeInRange('column', cell.column, 0, this.columns - 1);
    if (!hasGround(this.rules.ground, cell)) throw new RangeError(`There is no ground at (${row},${column})`);
    const huevo = new Huevo({ row, column, thrower, at, points: 0 }, this.rules.prices);
    this.#huevos.push(huevo);
    if (this.firstEggAt(cell)) return huevo;

    this.#firstEggByCell[indexOfCell(this, cell)] = huevo;
    const carro = this.carroAt(cell);
    if (!carro) return huevo;

    const earlier = [...this.#impactos].filter(([, impacto]) => impacto.carro === carro);
    const price = this.rules.prices[carro.kind];
    huevo.points = carro.pointsFor(earlier.length + 1, price) - carro.pointsFor(earlier.length, price);
    this.#impactos.set(huevo, { carro, isWreck: this.isDisabled(carro), finder: earlier[0]?.[0] ?? huevo });
    return huevo;
  }

  /** Nothing for a miss, or for an egg on a cell that had one already. */
  impactoOf(huevo: Huevo): Impacto | undefined {
    return this.#impactos.get(huevo);
  }

  /** How many of the cells that a clue here counts hold a vehicle, hit or not. */
  clueAt({ row, column }: Cell): number {
    const isTaken = (offset: Offset): boolean =>
      this.carroAt({ row: row + offset[0], column: column + offset[1] }) !== undefined;
    return this.rules.counts.filter(isTaken).length;
  }

  carroAt(cell: Cell): Vehicle | undefined {
    for (const carro of this.#carros) if (carro.covers(cell)) return carro;
    return undefined;
  }

  firstEggAt(cell: Cell): Huevo | undefined {
    return this.#firstEggByCell[indexOfCell(this, cell)];
  }

  isDisabled(carro: Vehicle): boolean {
    return carro.cells.every((cell) => this.firstEggAt(cell));
  }

  survivors(): Vehicle[] {
    return this.#carros.filter((carro) => !this.isDisabled(carro));
  }

  /** A string a row: the ground, with `H` where an egg landed, and the vehicles' letters if they are uncovered. */
  lines(vehicles: 'hidden' | 'uncovered'): string[] {
    return linesOf(this, this.#huevos, vehicles === 'uncovered' ? this.#carros : [], this.rules.ground);
  }

  /** Every vehicle, every `H`, and the score so far. */
  mostrarMatriz(): string {
    const spaced = (items: (string | number)[]): string => items.map((item) => String(item).padStart(3)).join('');
    const heading = spaced(['', ...Array(this.columns).keys()]);
    const rows = this.lines('uncovered').map((line, row) => spaced([row, ...line]));
    return [heading, ...rows, `Score: ${this.#calcularPuntaje()}`].join('\n');
  }

  save(): SavedTablero {
    return {
      size: this.size,
      vehicles: this.#carros.map((carro) => carro.toJSON()),
      eggs: this.#huevos.map(({ thrower, row, column, at }) => [thrower, row, column, at]),
    };
  }

  toString(): string {
    return `Tablero ${this.rows}×${this.columns}: vehicles ${this.#carros.length}, eggs ${this.#huevos.length}, score ${this.score}`;
  }

  #calcularPuntaje(): number {
    return this.#huevos.reduce((total, huevo) => total + huevo.points, 0);
  }

  #isFree(cells: Cell[]): boolean {
    return cells.every((cell) => hasGround(this.rules.ground, cell) && !this.carroAt(cell));
  }
}

/** A board as text, with the letters of these vehicles wherever no egg has landed. */
export function linesOf(
  grid: GridSize,
  eggs: readonly Cell[],
  vehicles: readonly (Cell & { kind: Kind })[],
  ground: readonly string[] = [],
): string[] {
  const codes = Array<number>(grid.rows * grid.columns).fill('.'.charCodeAt(0));
  const paving = ground.join('');
  for (let at = paving.indexOf(NO_GROUND); at >= 0; at = paving.indexOf(NO_GROUND, at + 1))
    codes[at] = paving.charCodeAt(at);
  for (const vehicle of vehicles) {
    for (const cell of footprint(vehicle.kind, vehicle)) codes[indexOfCell(grid, cell)] = vehicle.kind.charCodeAt(0);
  }
  for (const egg of eggs) codes[indexOfCell(grid, egg)] = 'H'.charCodeAt(0);
  const text = String.fromCharCode(...codes);
  return Array.from({ length: grid.rows }, (_, row) => text.slice(row * grid.columns, (row + 1) * grid.columns));
}
