import { type Ms, type PlayerId, refuse } from '@oscurilandia/core';
import type { Answer, Entry } from '@oscurilandia/core/room';
import type { Node } from './node.ts';

/** Loading a room replays what was appended and not yet applied, all in one go. */
const MAX_APPENDED = 64;
/** A seat whose commands have waited this long may add no more. */
const BACKLOG_MS: Ms = 1000;
const PATIENCE_MS: Ms = 3000;

/** It says "unknown", not "failed": the sender tries again under the same id, which counts once either way. */
export const UNAVAILABLE: Answer = refuse('unavailable');
export const RATE_LIMITED: Answer = refuse('rate-limited');

export type Reply = (answer: Answer) => void;

interface Pending {
  entry: Entry;
  reply: Reply;
  since: number;
}

let ticketsIssued = 0;

/** A room's entries on their way through the log, and the senders who wait for them. In a rush, seats take turns. */
export class PendingEntries {
  readonly #node: Node;
  readonly #append: (entry: Entry, ticket: string) => void;
  /** By the ticket that each entry carries, so that this node knows it again. */
  readonly #appended = new Map<string, Pending>();
  /** The seat whose turn is next comes first. */
  readonly #held = new Map<PlayerId, Pending[]>();

  constructor(node: Node, append: (entry: Entry, ticket: string) => void) {
    this.#node = node;
    this.#append = append;
  }

  /** The room's own entries never wait, so that its clock and its presence stay right. */
  add(entry: Entry, reply: Reply): void {
    const pending = { entry, reply, since: this.#node.clock.now() };
    if (!('id' in entry) || (this.#held.size === 0 && this.#appended.size < MAX_APPENDED)) {
      this.#issue(pending);
      return;
    }
    const held = this.#held.get(entry.seat) ?? [];
    this.#held.set(entry.seat, held);
    if (held[0] && pending.since - held[0].since > BACKLOG_MS) reply(RATE_LIMITED);
    else held.push(pending);
  }

  /** Gives the way to answer an entry's sender, if it is one of this node's. Call `release` afterwards. */
  take(ticket: string): Reply | undefined {
    const pending = this.#appended.get(ticket);
    this.#appended.delete(ticket);
    return pending?.reply;
  }

  /** Appends as many held entries as there is now room for. */
  release(): void {
    const now = this.#node.clock.now();
    for (const [seat, held] of this.#held) {
      if (this.#appended.size >= MAX_APPENDED) return;
      const pending = held.shift() as Pending;
      this.#held.delete(seat);
      if (held.length > 0) this.#held.set(seat, held);
      if (now - pending.since > PATIENCE_MS) pending.reply(RATE_LIMITED);
      else this.#issue({ ...pending, since: now });
    }
  }

  get isOverdue(): boolean {
    const [oldest] = this.#appended.values();
    return oldest !== undefined && this.#node.clock.now() - oldest.since > PATIENCE_MS;
  }

  giveUp(): void {
    const all = [...this.#appended.values(), ...[...this.#held.values()].flat()];
    this.#appended.clear();
    this.#held.clear();
    for (const { reply } of all) reply(UNAVAILABLE);
  }

  #issue(pending: Pending): void {
    const ticket = `${this.#node.id}.${(ticketsIssued++).toString(36)}`;
    this.#appended.set(ticket, pending);
    this.#append(pending.entry, ticket);
  }
}
