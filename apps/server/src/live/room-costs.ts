import type { PlayerId } from '@oscurilandia/core';
import type { Entry, Room } from '@oscurilandia/core/room';
import { Holding, type Spender } from '../budget.ts';
import type { Budgets } from '../limits.ts';
import type { StoredRecord } from '../store/store.ts';
import { Backlog } from './fair-queue.ts';

/** What `tests/memory.test.ts` holds every game to. */
const HEAP_BYTES_PER_CHARACTER = 4;
/** Smaller shares go to the room's owner, which bounds how many there are. */
const LEAST_SHARE_BYTES = 1000;

/** The most memory that a room takes, in bytes. */
export function weightOf(room: Room, snapshot: string): number {
  return HEAP_BYTES_PER_CHARACTER * snapshot.length + (room.matches.current?.match.unsavedBytes?.() ?? 0);
}

/**
 * A room's owner is the address that last started a match in it, or else that opened it, and pays what it costs by
 * itself. Its growth is charged to whoever sent most meanwhile, so that a guest cannot spend the host's budget.
 */
export class RoomCosts {
  /** Of its snapshot when it was last weighed, in characters. */
  size = 0;
  readonly #budgets: Budgets;
  readonly #owner: Spender;
  readonly #owned: Holding;
  #weight = 0;
  /** What others hold of the weight, by address. */
  readonly #shares = new Map<string, number>();
  /** Bytes of commands since it was last weighed, by address. */
  readonly #sent = new Map<string, number>();
  readonly #addresses = new Map<PlayerId, string>();

  constructor(room: string, address: string, budgets: Budgets) {
    this.#budgets = budgets;
    this.#owner = { room, address };
    this.#owned = new Holding(budgets.loadedRoomBytes, this.#owner);
  }

  newBacklog({ isBackground = false } = {}): Backlog {
    return new Backlog(this.#owner, isBackground);
  }

  moveTo(address: string): void {
    this.#owned.set(0);
    this.#owner.address = address;
    this.#shareOut(this.#weight);
  }

  /** Seats are known by the address that they last sent from. */
  noteSender(seat: PlayerId, address: string): void {
    this.#addresses.set(seat, address);
  }

  noteApplied(entry: Entry, bytes: number): void {
    const address = 'id' in entry ? this.#addresses.get(entry.seat) : undefined;
    if (address !== undefined) this.#sent.set(address, (this.#sent.get(address) ?? 0) + bytes);
  }

  /** A match under way may finish, but nobody can hurry it or start another while the archive grows too fast. */
  affords(entry: Entry): boolean {
    const dealsBoard = entry.type === 'command' && (entry.command.type === 'start' || entry.command.type === 'next');
    return !dealsBoard || !this.#budgets.archivedBytes.isExceeded(this.#owner);
  }

  weigh(room: Room, snapshot: string): void {
    this.size = snapshot.length;
    this.#shareOut(weightOf(room, snapshot));
    this.#sent.clear();
    for (const seat of this.#addresses.keys()) if (room.statusOf(seat) !== 'seated') this.#addresses.delete(seat);
  }

  archive(records: StoredRecord[]): void {
    for (const { body } of records) this.#budgets.archivedBytes.spend(this.#owner, body.length);
  }

  close(): void {
    this.#shareOut(0);
  }

  #shareOut(weight: number): void {
    const growth = weight - this.#weight;
    if (growth < 0) {
      for (const [address, share] of this.#shares) this.#setShare(address, Math.floor((share * weight) / this.#weight));
    } else if (growth > 0 && this.#sent.size > 0) {
      const [busiest] = [...this.#sent].reduce((most, sender) => (sender[1] > most[1] ? sender : most));
      if (busiest !== this.#owner.address) this.#setShare(busiest, (this.#shares.get(busiest) ?? 0) + growth);
    }
    this.#weight = weight;
    this.#owned.set([...this.#shares.values()].reduce((rest, share) => rest - share, weight));
  }

  #setShare(address: string, bytes: number): void {
    const share = bytes < LEAST_SHARE_BYTES ? 0 : bytes;
    this.#budgets.loadedRoomBytes.spend({ address }, share - (this.#shares.get(address) ?? 0));
    if (share > 0) this.#shares.set(address, share);
    else this.#shares.delete(address);
  }
}
