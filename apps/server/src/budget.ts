const SCOPES = ['seat', 'room', 'address'] as const;
type Scope = (typeof SCOPES)[number];

/** Who pays. A seat's tabs share one `seat`, and each spectator has their own. */
export interface Spender {
  seat?: string;
  room?: string;
  address: string;
}

/** The most for each scope that has a limit. */
export interface Terms extends Partial<Record<Scope, number>> {
  /** How soon what was spent is forgiven. Without it, the budget is of something held, and given back. */
  seconds?: number;
  /** A seat may spend this much whatever its room has, so that a host can still remove whoever floods it. */
  reserved?: number;
}

interface Account {
  spent: number;
  /** By the date. */
  until: number;
}

/** One resource, counted at once for a seat, its room and its address. */
export class Budget {
  readonly #terms: Terms;
  /** Narrowest first. */
  readonly #ledgers: { scope: Scope; most: number; accounts: Map<string | undefined, Account> }[];

  constructor(terms: Terms, isPerAddress: boolean) {
    this.#terms = terms;
    this.#ledgers = SCOPES.flatMap((scope) => {
      const most = terms[scope];
      return most === undefined || (scope === 'address' && !isPerAddress) ? [] : [{ scope, most, accounts: new Map() }];
    });
  }

  /** Spends, if it fits. What is refused costs nothing, so one greedy seat cannot use up its room's budget. */
  take(spender: Spender, amount = 1): boolean {
    const fits = !this.isExceeded(spender, amount);
    if (fits) this.spend(spender, amount);
    return fits;
  }

  /** For a cost that is known only afterwards. Less than nothing gives back what was held. */
  spend(spender: Spender, amount: number): void {
    const now = Date.now();
    for (const { scope, accounts } of this.#ledgers) {
      if (spender[scope] === undefined) continue;
      const account = accounts.get(spender[scope]);
      if (account && now < account.until) account.spent += amount;
      else accounts.set(spender[scope], { spent: amount, until: now + 1000 * (this.#terms.seconds ?? Infinity) });
    }
  }

  isExceeded(spender: Spender, more = 0): boolean {
    const now = Date.now();
    let isReserved = false;
    for (const { scope, most, accounts } of this.#ledgers) {
      if (spender[scope] === undefined) continue;
      const account = accounts.get(spender[scope]);
      const spent = more + (account && now < account.until ? account.spent : 0);
      if (scope === 'seat') isReserved = spent < (this.#terms.reserved ?? 0);
      if (spent > most && !(scope === 'room' && isReserved)) return true;
    }
    return false;
  }

  sweep(): void {
    const now = Date.now();
    for (const { accounts } of this.#ledgers) {
      for (const [key, { spent, until }] of accounts) if (spent === 0 || until <= now) accounts.delete(key);
    }
  }
}

/** What one spender holds of a budget, as an amount that changes. */
export class Holding {
  readonly #budget: Budget;
  readonly #spender: Spender;
  #amount = 0;

  constructor(budget: Budget, spender: Spender) {
    this.#budget = budget;
    this.#spender = spender;
  }

  set(amount: number): void {
    if (amount !== this.#amount) this.#budget.spend(this.#spender, amount - this.#amount);
    this.#amount = amount;
  }
}
