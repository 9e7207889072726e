import { setImmediate as nextTurn } from 'node:timers/promises';

/** The bodies appended in one turn of the event loop, by room. */
export type Batch = Map<string, string[]>;

/** Lets everything appended in one turn of the event loop share a write, which makes each entry nearly free. */
export class TurnBatch {
  readonly #write: (batch: Batch) => void | Promise<void>;
  #batch: Batch = new Map();
  #writing: Promise<void> = Promise.resolve();

  constructor(write: (batch: Batch) => void | Promise<void>) {
    this.#write = write;
  }

  add(code: string, body: string): Promise<void> {
    if (this.#batch.size === 0) this.#writing = nextTurn().then(() => this.#flush());
    const bodies = this.#batch.get(code);
    if (bodies) bodies.push(body);
    else this.#batch.set(code, [body]);
    return this.#writing;
  }

  async settled(): Promise<void> {
    await Promise.allSettled([this.#writing]);
  }

  #flush(): void | Promise<void> {
    const batch = this.#batch;
    this.#batch = new Map();
    return this.#write(batch);
  }
}
