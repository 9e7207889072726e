import type { Ms } from '@oscurilandia/core';
import type { Spender } from '../budget.ts';

/** After this much work the node reads its sockets again, and chooses afresh whose work comes first. */
export const TIME_SLICE_MS: Ms = 4;
const HALF_LIFE_MS: Ms = 3000;
const NEGLIGIBLE_MS: Ms = 0.01;

/** It must not throw. */
type Job = () => void;

/** Time spent lately. */
class Usage {
  #spent: Ms = 0;
  #at = 0;

  at(now: number): Ms {
    return this.#spent * 0.5 ** ((now - this.#at) / HALF_LIFE_MS);
  }

  add(spent: Ms, now: number): void {
    this.#spent = this.at(now) + spent;
    this.#at = now;
  }
}

/** Work that is done in order, at one spender's cost. */
export class Backlog {
  readonly usage = new Usage();
  readonly jobs: Job[] = [];
  readonly spender: Spender;
  /** Nobody waits for this work, so it comes after all that people at the same address have asked for. */
  readonly isBackground: boolean;

  constructor(spender: Spender, isBackground = false) {
    this.spender = spender;
    this.isBackground = isBackground;
  }
}

/**
 * Shares out the node's time. Work is done at once while this turn of the event loop has time left. After that it
 * waits, and the backlog that has lately spent least, together with its address, goes first. So whoever asks for too much
 * slows only themselves.
 */
export class FairQueue {
  readonly #waiting = new Set<Backlog>();
  readonly #addresses = new Map<string, Backlog>();
  #spentThisTurn: Ms = 0;
  #isWorking = false;
  #isTurnDue = false;

  /** For work that belongs to no room. Its usage is that of the whole address, so it waits behind the address's rooms. */
  backlogOf({ address }: Spender): Backlog {
    const known = this.#addresses.get(address);
    const backlog = known ?? new Backlog({ address });
    if (!known) this.#addresses.set(address, backlog);
    return backlog;
  }

  run(backlog: Backlog, job: Job): void {
    if (this.#isWorking || this.#spentThisTurn >= TIME_SLICE_MS || backlog.jobs.length > 0) this.later(backlog, job);
    else this.#work(backlog, job);
  }

  later(backlog: Backlog, job: Job): void {
    backlog.jobs.push(job);
    this.#waiting.add(backlog);
    this.#awaitTurn();
  }

  /** For work that has a result, or may throw. */
  result<Result>(backlog: Backlog, work: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve) => this.run(backlog, () => resolve((async () => work())())));
  }

  /** For starting work that cannot be timed, such as reading a socket. It is taken to cost a whole slice. */
  grantSlice(backlog: Backlog, start: Job): void {
    this.later(backlog, () => {
      start();
      this.#charge(backlog, TIME_SLICE_MS, performance.now());
    });
  }

  /** Called every few seconds. */
  tend(): void {
    const now = performance.now();
    for (const [address, { usage, jobs }] of this.#addresses) {
      if (jobs.length === 0 && usage.at(now) < NEGLIGIBLE_MS) this.#addresses.delete(address);
    }
  }

  #charge(backlog: Backlog, spent: Ms, now: number): void {
    const whole = this.backlogOf(backlog.spender);
    if (whole !== backlog) whole.usage.add(spent, now);
    backlog.usage.add(spent, now);
    this.#spentThisTurn += spent;
    this.#awaitTurn();
  }

  #work(backlog: Backlog, job: Job): void {
    const startedAt = performance.now();
    this.#isWorking = true;
    try {
      job();
    } finally {
      this.#isWorking = false;
      const now = performance.now();
      this.#charge(backlog, now - startedAt, now);
    }
  }

  #awaitTurn(): void {
    if (!this.#isTurnDue) setImmediate(this.#takeTurn);
    this.#isTurnDue = true;
  }

  readonly #takeTurn = (): void => {
    this.#isTurnDue = false;
    this.#spentThisTurn = 0;
    if (this.#waiting.size === 0) return;
    const now = performance.now();
    const backlogs = [...this.#waiting].map((backlog) => {
      const byAddress = this.backlogOf(backlog.spender).usage.at(now);
      return { backlog, spent: backlog.usage.at(now) + byAddress * (backlog.isBackground ? 2 : 1) };
    });
    for (const { backlog } of backlogs.sort((a, b) => a.spent - b.spent)) {
      while (backlog.jobs.length > 0) {
        if (this.#spentThisTurn >= TIME_SLICE_MS) return;
        this.#work(backlog, backlog.jobs.shift() as Job);
      }
      this.#waiting.delete(backlog);
    }
  };
}
