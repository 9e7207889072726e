import { Carro, type CarroData } from './carro.ts';
import { wholeInRange } from './validation.ts';

export const CONFETTI_COLOURS = ['pink', 'green', 'blue', 'orange', 'violet'] as const;
export type ConfettiColour = (typeof CONFETTI_COLOURS)[number];

export interface CaguanoData extends CarroData {
  /** In metres. */
  range: number;
  confetti: ConfettiColour;
}

/** A truck that fires confetti and sweets. */
export class Caguano extends Carro {
  readonly kind = 'C';
  #range!: number;
  #confetti!: ConfettiColour;

  constructor(data: CaguanoData) {
    super(data);
    this.range = data.range;
    this.confetti = data.confetti;
  }

  get range(): number {
    return this.#range;
  }
  set range(value: number) {
    this.#range = wholeInRange('range', value, 1, 500);
  }

  get confetti(): ConfettiColour {
    return this.#confetti;
  }
  set confetti(value: ConfettiColour) {
    if (!CONFETTI_COLOURS.includes(value)) {
      throw new RangeError(`confetti must be one of ${CONFETTI_COLOURS.join(', ')}, not ${value}`);
    }
    this.#confetti = value;
  }

  override toJSON(): CaguanoData & { kind: 'C' } {
    return { kind: this.kind, ...super.toJSON(), range: this.range, confetti: this.confetti };
  }

  protected describeOwnData(): string {
    return `fires ${this.confetti} confetti ${this.range} m`;
  }
}
