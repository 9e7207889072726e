import type { Ms, PlayerId } from '../../game.ts';
import { type Cell, type GridSize, indexOfCell, isInside, surroundings } from '../../grid/cell.ts';
import type { Random } from '../../random.ts';
import { fleetCount, footprint, KINDS, type Kind, MODELS } from './fleet.ts';
import { Huevo } from './huevo.ts';
import { wholeInRange } from './validation.ts';
import { inventVehicle, type Vehicle, type VehicleCard, vehicleFrom } from './vehicle.ts';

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
  readonly size: number;
  readonly #carros: Vehicle[] = [];
  readonly #huevos: Huevo[] = [];
  readonly #firstEggByCell: (Huevo | undefined)[];
  readonly #impactos = new Map<Huevo, Impacto>();

  constructor(size = 15) {
    this.size = size;
    this.#firstEggByCell = Array(size * size);
  }

  /** A plaza with its whole fleet placed at random. */
  static deal(random: Random, size = 15): Tablero {
    const tablero = new Tablero(size);
    for (const kind of KINDS) {
      for (let count = 0; count < fleetCount(kind, size); count++) tablero.crearCarro(kind, random);
    }
    return tablero;
  }

  static restore({ size, vehicles, eggs }: SavedTablero): Tablero {
    const tablero = new Tablero(size);
    for (const card of vehicles) tablero.place(vehicleFrom(card));
    for (const [thrower, row, column, at] of eggs) tablero.lanzarHuevo({ row, column }, thrower, at);
    return tablero;
  }

  get rows(): number {
    return this.size;
  }

  get columns(): number {
    return this.size;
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

  /** Hides one more vehicle. Every free position is equally likely. */
  crearCarro(kind: Kind, random: Random): Vehicle {
    const { rows, columns } = MODELS[kind];
    for (;;) {
      const cell = { row: random.between(0, this.size - rows), column: random.between(0, this.size - columns) };
      if (this.#isFree(footprint(kind, cell))) return this.place(inventVehicle(kind, cell, random));
    }
  }

  place(carro: Vehicle): Vehicle {
    const most = fleetCount(carro.kind, this.size);
    if (this.#carros.filter(({ kind }) => kind === carro.kind).length >= most) {
      throw new RangeError(`The plaza already holds its ${most} ${MODELS[carro.kind].name} vehicles`);
    }
    if (!this.#isFree(carro.cells)) throw new RangeError(`${carro} is off the plaza or on another vehicle`);
    this.#carros.push(carro);
    return carro;
  }

  lanzarHuevo(cell: Cell, thrower: PlayerId, at: Ms): Huevo {
    const row = wholeInRange('row', cell.row, 0, this.size - 1);
    const column = wholeInRange('column', cell.column, 0, this.size - 1);
    const huevo = new Huevo({ row, column, thrower, at, points: 0 });
    this.#huevos.push(huevo);
    if (this.firstEggAt(cell)) return huevo;

    this.#firstEggByCell[indexOfCell(this, cell)] = huevo;
    const carro = this.carroAt(cell);
    if (!carro) return huevo;

    const earlier = [...this.#impactos].filter(([, impacto]) => impacto.carro === carro);
    huevo.points = carro.pointsFor(earlier.length + 1) - carro.pointsFor(earlier.length);
    this.#impactos.set(huevo, { carro, isWreck: this.isDisabled(carro), finder: earlier[0]?.[0] ?? huevo });
    return huevo;
  }

  /** Nothing for a miss, or for an egg on a cell that had one already. */
  impactoOf(huevo: Huevo): Impacto | undefined {
    return this.#impactos.get(huevo);
  }

  /** How many of the eight cells around this one hold a vehicle, hit or not. */
  clueAt(cell: Cell): number {
    return surroundings(this, cell).filter((other) => this.carroAt(other)).length;
  }

  carroAt(cell: Cell): Vehicle | undefined {
    return this.#carros.find((carro) => carro.covers(cell));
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

  /** A string a row: `H` where an egg landed, and `.` elsewhere unless vehicles are uncovered. */
  lines(vehicles: 'hidden' | 'uncovered'): string[] {
    return linesOf(this, this.#huevos, vehicles === 'uncovered' ? this.#carros : []);
  }

  /** Every vehicle, every `H`, and the score so far. */
  mostrarMatriz(): string {
    const spaced = (items: (string | number)[]): string => items.map((item) => String(item).padStart(3)).join('');
    const heading = spaced(['', ...Array(this.size).keys()]);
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
    return `Tablero ${this.size}×${this.size}: vehicles ${this.#carros.length}, eggs ${this.#huevos.length}, score ${this.score}`;
  }

  #calcularPuntaje(): number {
    return this.#huevos.reduce((total, huevo) => total + huevo.points, 0);
  }

  #isFree(cells: Cell[]): boolean {
    return cells.every((cell) => isInside(this, cell) && !this.carroAt(cell));
  }
}

/** A board as text, with the letters of these vehicles wherever no egg has landed. */
export function linesOf(grid: GridSize, eggs: readonly Cell[], vehicles: readonly (Cell & { kind: Kind })[]): string[] {
  const codes = Array<number>(grid.rows * grid.columns).fill('.'.charCodeAt(0));
  for (const vehicle of vehicles) {
    for (const cell of footprint(vehicle.kind, vehicle)) codes[indexOfCell(grid, cell)] = vehicle.kind.charCodeAt(0);
  }
  for (const egg of eggs) codes[indexOfCell(grid, egg)] = 'H'.charCodeAt(0);
  const text = String.fromCharCode(...codes);
  return Array.from({ length: grid.rows }, (_, row) => text.slice(row * grid.columns, (row + 1) * grid.columns));
}
