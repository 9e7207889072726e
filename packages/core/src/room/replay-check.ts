import type { Ms, PlayerId, Standing } from '../game.ts';
import type { Answer } from './vocabulary.ts';

/** How far behind the log a checkpoint may be, and still be compared. */
const RECENT_ENTRIES = 16;
/** After the standings change, an entry with a checkpoint of them is due this soon. */
export const CHECKPOINT_WITHIN_MS: Ms = 250;

type Row = [player: PlayerId, score: number, rank: number];

/**
 * What an entry's writer had made of the log, up to an earlier entry. The mark of that entry's seed tells it from
 * another of the same serial, as after a failover that lost writes. Standings are there if the log lacks them.
 */
export type Checkpoint = [serial: number, seedMark: number, checksum: number, standings?: Row[]];

export interface SavedCheck {
  serial: number;
  /** Null from a divergence until the next match. */
  checksum: number | null;
}

export class DivergenceError extends Error {
  /** An entry that came out differently for its writer. */
  readonly serial: number;

  constructor(serial: number) {
    super(`The log replays differently by entry ${serial}: a game's rules changed, and their version did not`);
    this.serial = serial;
  }
}

/** A rolling checksum of what a match answered, drew and scored, held against the checkpoints of later entries. */
export class ReplayCheck {
  /** The latest standings that the store holds, and so the ones to end on if the rules cannot be trusted. */
  stored: readonly Standing[];
  #storedAt: number;
  #standings: readonly Standing[];
  #changedAt = 0;
  #serial: number;
  #checksum: number | null;
  readonly #seedMarks: number[] = [];
  readonly #checksums: number[] = [];

  constructor({ serial, checksum }: SavedCheck, standings: readonly Standing[]) {
    this.#serial = this.#storedAt = serial;
    this.#checksum = checksum;
    this.stored = this.#standings = standings;
  }

  get needsCheckpoint(): boolean {
    return this.#checksum !== null && this.#changedAt > this.#storedAt;
  }

  /** Before an entry is applied. */
  open(serial: number, checkpoint: Checkpoint | undefined): void {
    this.#serial = serial;
    if (!checkpoint) return;
    const [seen, seedMark, checksum, rows] = checkpoint;
    const slot = seen % RECENT_ENTRIES;
    if (this.#checksum !== null && this.#seedMarks[slot] === seedMark && this.#checksums[slot] !== checksum) {
      throw new DivergenceError(seen);
    }
    if (!rows || seen <= this.#storedAt || seen >= serial) return;
    this.stored = rows.map(([player, score, rank]) => ({ player, score, rank }));
    this.#storedAt = seen;
  }

  /** After it. */
  close(seed: string, draws: number): void {
    if (draws > 0) this.note(`${draws}`);
    const slot = this.#serial % RECENT_ENTRIES;
    this.#seedMarks[slot] = mix(0, seed);
    this.#checksums[slot] = this.#checksum ?? 0;
  }

  beginMatch(standings: readonly Standing[]): void {
    this.#checksum = 0;
    this.#seedMarks.length = 0;
    this.#storedAt = this.#serial;
    this.stored = this.#standings = standings;
  }

  note(fact: string): void {
    if (this.#checksum !== null) this.#checksum = mix(this.#checksum, fact);
  }

  /** A refusal's wording is no part of the rules. */
  noteAnswer(answer: Answer): void {
    this.note(answer.ok ? JSON.stringify(answer) : answer.error);
  }

  noteStandings(standings: readonly Standing[]): void {
    if (standings === this.#standings) return;
    this.#standings = standings;
    this.#changedAt = this.#serial;
    this.note(rowsOf(standings).join());
  }

  giveUp(): void {
    this.#checksum = null;
  }

  checkpoint(): Checkpoint | undefined {
    if (this.#checksum === null) return undefined;
    const seedMark = this.#seedMarks[this.#serial % RECENT_ENTRIES] ?? 0;
    const checkpoint: Checkpoint = [this.#serial, seedMark, this.#checksum];
    if (this.needsCheckpoint) checkpoint[3] = rowsOf(this.#standings);
    return checkpoint;
  }

  save(): SavedCheck {
    return { serial: this.#serial, checksum: this.#checksum };
  }
}

function rowsOf(standings: readonly Standing[]): Row[] {
  return standings.map(({ player, score, rank }) => [player, score, rank]);
}

/** FNV-1a, cut to 30 bits. It is part of the stored format. */
function mix(checksum: number, text: string): number {
  let hash = checksum ^ 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}
