import type { Effects } from './effects.ts';
import type { MatchRunner } from './match-runner.ts';
import type { Amendment, ArchiveRecord, MatchResult } from './vocabulary.ts';

/** A room drops none of its past, so once its archive holds this much it starts no more matches. */
const LIMIT = { matches: 1000, characters: 32_000_000, amendments: 2000 };

/** All that a room knows of its archive, which it writes and never reads. */
export interface ArchiveCounts {
  matchesPlayed: number;
  /** Characters of JSON. */
  archived: number;
  /** How many of the current match's boards are archived. */
  replays: number;
  amendments: number;
}

export function isArchiveFull({ matchesPlayed, archived }: ArchiveCounts): boolean {
  return matchesPlayed >= LIMIT.matches || archived >= LIMIT.characters;
}

export function archiveReplays(counts: ArchiveCounts, { match }: MatchRunner, effects: Effects): void {
  for (const body of match.takeReplays?.() ?? []) {
    add(counts, { kind: 'replay', key: `${counts.matchesPlayed + 1}/${++counts.replays}`, body }, effects);
  }
}

export function archiveResult(
  counts: ArchiveCounts,
  { race }: MatchRunner,
  result: MatchResult,
  effects: Effects,
): void {
  add(counts, { kind: 'race', key: `${result.match}`, body: race }, effects);
  add(counts, { kind: 'result', key: `${result.match}`, body: result }, effects);
}

export function archiveAmendment(counts: ArchiveCounts, body: Amendment, effects: Effects): void {
  if (counts.amendments < LIMIT.amendments)
    add(counts, { kind: 'amendment', key: `${++counts.amendments}`, body }, effects);
}

function add(counts: ArchiveCounts, record: ArchiveRecord, effects: Effects): void {
  counts.archived += JSON.stringify(record.body).length;
  effects.records.push(record);
}
