import { Carro, type CarroData } from './carro.ts';
import { notBlank, wholeInRange } from './validation.ts';

export interface KromiData extends CarroData {
  yearBuilt: number;
  make: string;
}

/** A troop carrier. */
export class Kromi extends Carro {
  readonly kind = 'K';
  #yearBuilt!: number;
  #make!: string;

  constructor(data: KromiData) {
    super(data);
    this.yearBuilt = data.yearBuilt;
    this.make = data.make;
  }

  get yearBuilt(): number {
    return this.#yearBuilt;
  }
  set yearBuilt(value: number) {
    this.#yearBuilt = wholeInRange('yearBuilt', value, 1900, 2100);
  }

  get make(): string {
    return this.#make;
  }
  set make(value: string) {
    this.#make = notBlank('make', value);
  }

  override toJSON(): KromiData & { kind: 'K' } {
    return { kind: this.kind, ...super.toJSON(), yearBuilt: this.yearBuilt, make: this.make };
  }

  protected describeOwnData(): string {
    return `built ${this.yearBuilt} by ${this.make}`;
  }
}
