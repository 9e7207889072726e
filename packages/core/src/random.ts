const WARM_UP_DRAWS = 12;

/**
 * A seeded generator (sfc32, 128 bits of state). It is part of the stored format: a log is replayed from its seeds,
 * so the sequence for a seed can never change.
 */
export class Random {
  readonly #seed: string;
  #state: Uint32Array | undefined;
  #draws = 0;

  /** Any text is a seed. The work is put off until the first draw, since most moves make none. */
  constructor(seed: string | number) {
    this.#seed = String(seed);
  }

  get draws(): number {
    return this.#draws;
  }

  /** At least 0 and less than 1. */
  fraction(): number {
    this.#state ??= stateFrom(this.#seed);
    this.#draws++;
    return step(this.#state) / 2 ** 32;
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from');
    return items[this.between(0, items.length - 1)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.between(0, rest.length - 1), 1));
  }
}

function stateFrom(seed: string): Uint32Array {
  const state = Uint32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, 1);
  for (let index = 0; index < seed.length; index++) {
    state[0] = (state[0] as number) ^ seed.charCodeAt(index);
    state[3] = (state[3] as number) + step(state);
  }
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) step(state);
  return state;
}

function step(state: Uint32Array): number {
  const a = state[0] as number;
  const b = state[1] as number;
  const c = state[2] as number;
  const counter = state[3] as number;
  const output = (a + b + counter) >>> 0;
  state[0] = b ^ (b >>> 9);
  state[1] = c + (c << 3);
  state[2] = ((c << 21) | (c >>> 11)) + output;
  state[3] = counter + 1;
  return output;
}
