import { type Ms, refuse } from '@oscurilandia/core';
import type { Answer } from '@oscurilandia/core/room';
import type { Node } from './node.ts';

const PATIENCE_MS: Ms = 3000;

/** It says "unknown", not "failed": the sender tries again under the same id, which counts once either way. */
export const UNAVAILABLE: Answer = refuse('unavailable');

let ticketsIssued = 0;

/** The senders who are waiting for their entries to come back from the log. */
export class Tickets {
  readonly #node: Node;
  readonly #waiting = new Map<string, { since: number; resolve(answer: Answer): void }>();

  constructor(node: Node) {
    this.#node = node;
  }

  issue(resolve: (answer: Answer) => void): string {
    const ticket = `${this.#node.id}.${(ticketsIssued++).toString(36)}`;
    this.#waiting.set(ticket, { since: this.#node.clock.now(), resolve });
    return ticket;
  }

  answer(ticket: string, answer: Answer): void {
    this.#waiting.get(ticket)?.resolve(answer);
    this.#waiting.delete(ticket);
  }

  get isOverdue(): boolean {
    const [oldest] = this.#waiting.values();
    return oldest !== undefined && this.#node.clock.now() - oldest.since > PATIENCE_MS;
  }

  giveUp(): void {
    for (const ticket of this.#waiting.keys()) this.answer(ticket, UNAVAILABLE);
  }
}
