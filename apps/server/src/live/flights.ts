import type { GameTypes, Ms } from '@oscurilandia/core';
import type { Entry } from '@oscurilandia/core/room';
import type { Node } from './node.ts';
import { slotFor } from './shared-timers.ts';

export type Move = Extract<Entry, { type: 'move' }> & { move: GameTypes['command'] };

/** The longest that a move waits past its flight for others to land with it. */
const COMPANY_MS: Ms = 50;

/**
 * A room's moves in flight. Those that are due close together land together, in the order they were due, and cost each
 * client one message. A flight shows what is coming, so a move with no company does not wait.
 */
export class Flights {
  readonly #node: Node;
  /** Earliest first. */
  readonly #flying: { due: number; land(): void }[] = [];

  constructor(node: Node) {
    this.#node = node;
  }

  hold(delay: Ms, land: () => void): void {
    const due = this.#node.clock.now() + delay;
    this.#flying.splice(this.#countDueBy(due), 0, { due, land });
    this.#node.timers.at(due, this.#review);
  }

  readonly #review = (now: number): void => {
    const count = this.#countDueBy(now);
    const [first] = this.#flying;
    const next = this.#flying[count];
    if (first && next && slotFor(next.due) <= first.due + COMPANY_MS) return;
    for (const { land } of this.#flying.splice(0, count)) land();
  };

  #countDueBy(time: number): number {
    let count = this.#flying.length;
    while ((this.#flying[count - 1]?.due ?? 0) > time) count--;
    return count;
  }
}
