import type { Entry } from '@oscurilandia/core/room';
import { Holding, type Spender } from '../budget.ts';
import type { Budgets } from '../limits.ts';
import type { StoredRecord } from '../store/store.ts';
import { Backlog } from './fair-queue.ts';

/** What a room costs by itself is charged to the address that last started a match in it, or else that opened it. */
export class RoomCosts {
  /** Of its latest snapshot, in bytes. */
  size = 0;
  readonly #budgets: Budgets;
  readonly #spender: Spender;
  readonly #held: Holding;

  constructor(room: string, address: string, budgets: Budgets) {
    this.#budgets = budgets;
    this.#spender = { room, address };
    this.#held = new Holding(budgets.loadedRoomBytes, this.#spender);
  }

  newBacklog({ isBackground = false } = {}): Backlog {
    return new Backlog(this.#spender, isBackground);
  }

  moveTo(address: string): void {
    this.#held.set(0);
    this.#spender.address = address;
    this.#held.set(this.size);
  }

  /** A match under way may finish, but nobody can hurry it or start another while the archive grows too fast. */
  affords(entry: Entry): boolean {
    const dealsBoard = entry.type === 'command' && (entry.command.type === 'start' || entry.command.type === 'next');
    return !dealsBoard || !this.#budgets.archivedBytes.isExceeded(this.#spender);
  }

  weigh(snapshot: string, archived: StoredRecord[]): void {
    this.size = snapshot.length;
    this.#held.set(this.size);
    for (const { body } of archived) this.#budgets.archivedBytes.spend(this.#spender, body.length);
  }

  close(): void {
    this.#held.set(0);
  }
}
