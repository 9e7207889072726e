import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Settings } from './settings.ts';

/** A whole school may share an address, so each of these is far above what one person does. */
const ROOMS_PER_ADDRESS = { points: 300, duration: 3600 };
const WRONG_KEYS_PER_ADDRESS = { points: 100, duration: 60 };
const COMMANDS_PER_SEAT = { points: 1000, duration: 10 };
/** Enough for a simple client that asks for the state after every update. */
const SYNCS_PER_SEAT = { points: 1000, duration: 10 };
export const MAX_TABS_PER_SEAT = 16;
/** Messages waiting for a client that does not read. It is dropped, and gets a fresh state when it comes back. */
export const MAX_UNSENT_MESSAGES = 500;

export type ProxyTrust = (address: string, hop: number) => boolean;

/** How often each client may do what. Counts are this node's own. */
export class Limits {
  readonly #isPerAddress: boolean;
  readonly #trust: ProxyTrust;
  readonly #rooms = new RateLimiterMemory(ROOMS_PER_ADDRESS);
  readonly #wrongKeys = new RateLimiterMemory(WRONG_KEYS_PER_ADDRESS);
  readonly #commands = new RateLimiterMemory(COMMANDS_PER_SEAT);
  readonly #syncs = new RateLimiterMemory(SYNCS_PER_SEAT);

  constructor({ rateLimit, trustProxy }: Settings) {
    this.#isPerAddress = rateLimit;
    this.#trust = trustProxy;
  }

  async allowsRoom(request: IncomingMessage): Promise<boolean> {
    return !this.#isPerAddress || spend(this.#rooms, this.#addressOf(request));
  }

  allowsCommand(sender: string): Promise<boolean> {
    return spend(this.#commands, sender);
  }

  allowsSync(sender: string): Promise<boolean> {
    return spend(this.#syncs, sender);
  }

  async countWrongKey(request: IncomingMessage): Promise<void> {
    if (this.#isPerAddress) await this.#wrongKeys.penalty(this.#addressOf(request));
  }

  /** Such an address must get the same answer for a right key as for a wrong one, or it could go on guessing. */
  async isGuessing(request: IncomingMessage): Promise<boolean> {
    const count = await this.#wrongKeys.get(this.#addressOf(request));
    return count !== null && count.msBeforeNext > 0 && count.consumedPoints > WRONG_KEYS_PER_ADDRESS.points;
  }

  #addressOf(request: IncomingMessage): string {
    return proxyAddress(request, this.#trust);
  }
}

async function spend(limiter: RateLimiterMemory, key: string): Promise<boolean> {
  const { consumedPoints } = await limiter.penalty(key);
  return consumedPoints <= limiter.points;
}
