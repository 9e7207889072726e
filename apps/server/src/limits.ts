import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { Budget, type Spender } from './budget.ts';
import type { Settings } from './settings.ts';

const KB = 1000;
const MB = 1000 * KB;

/**
 * All that a client can make the server hold, send or store. Its time is shared out by `FairQueue`.
 * A whole school may share an address, so each of these is far above what one class does.
 */
const BUDGETS = {
  newRooms: { seconds: 3600, address: 300 },
  wrongKeys: { seconds: 60, address: 100 },
  handshakes: { seconds: 60, address: 12_000 },
  commands: { seconds: 10, seat: 1000 },
  commandBytes: { seconds: 10, seat: MB, room: 4 * MB, address: 12 * MB, reserved: 16 * KB },
  /** Enough for a simple client that asks for the state after every update. */
  syncs: { seconds: 10, seat: 1000 },
  syncBytes: { seconds: 10, seat: 50 * MB, room: 500 * MB, address: 1000 * MB, reserved: 16 * KB },
  archivedBytes: { seconds: 600, room: 5 * MB, address: 100 * MB },
  historyBytes: { seconds: 60, room: 50 * MB, address: 100 * MB },
  connections: { address: 5000 },
  unsentBytes: { seat: 8 * MB, room: 64 * MB, address: 128 * MB },
  loadedRoomBytes: { address: 128 * MB },
};

export const MAX_TABS_PER_SEAT = 16;

export type ProxyTrust = (address: string, hop: number) => boolean;
export type Budgets = Record<keyof typeof BUDGETS, Budget>;

/** What each seat, room and address may spend. Counts are this node's own. */
export class Limits {
  readonly budgets: Budgets;
  readonly #trust: ProxyTrust;

  constructor({ rateLimit, trustProxy }: Settings) {
    const budgets = Object.entries(BUDGETS).map(([name, terms]) => [name, new Budget(terms, rateLimit)]);
    this.budgets = Object.fromEntries(budgets) as Budgets;
    this.#trust = trustProxy;
  }

  /** One home or phone has a whole IPv6 /64 to pick from, so that counts as one address. */
  spenderOf(request: IncomingMessage): Spender {
    const text = proxyAddress(request, this.#trust) ?? '';
    const address = ipaddr.isValid(text) ? ipaddr.process(text) : text;
    return { address: address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString() };
  }

  allowsRoom(request: IncomingMessage): boolean {
    return this.budgets.newRooms.take(this.spenderOf(request));
  }

  countWrongKey(spender: Spender): void {
    this.budgets.wrongKeys.spend(spender, 1);
  }

  /** Such an address must get the same answer for a right key as for a wrong one, or it could go on guessing. */
  isGuessing(spender: Spender): boolean {
    return this.budgets.wrongKeys.isExceeded(spender);
  }

  /** Called every few seconds. */
  tend(): void {
    for (const budget of Object.values(this.budgets)) budget.sweep();
  }
}
