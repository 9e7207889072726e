import { Carro, type CarroData } from './carro.ts';
import { notBlank, wholeInRange } from './validation.ts';

export const MAX_ARMOUR = 5;

export interface TrupallaData extends CarroData {
  /** For show: it stops no egg. */
  armour: number;
  operator: string;
}

/** A cyborg who argues. */
export class Trupalla extends Carro {
  readonly kind = 'T';
  #armour!: number;
  #operator!: string;

  constructor(data: TrupallaData) {
    super(data);
    this.armour = data.armour;
    this.operator = data.operator;
  }

  get armour(): number {
    return this.#armour;
  }
  set armour(value: number) {
    this.#armour = wholeInRange('armour', value, 1, MAX_ARMOUR);
  }

  get operator(): string {
    return this.#operator;
  }
  set operator(value: string) {
    this.#operator = notBlank('operator', value);
  }

  override toJSON(): TrupallaData & { kind: 'T' } {
    return { kind: this.kind, ...super.toJSON(), armour: this.armour, operator: this.operator };
  }

  protected describeOwnData(): string {
    return `armour ${this.armour}, operated by ${this.operator}`;
  }
}
