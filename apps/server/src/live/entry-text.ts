import { type Entry, FORMAT_VERSION, type LoggedEntry } from '@oscurilandia/core/room';
import { freshSeed } from '../randomness.ts';
import type { StoredEntry } from '../store/store.ts';

type Body = [format: number, seed: string, ticket: string, entry: Entry];

export interface TicketedEntry extends LoggedEntry {
  /** How the node that appended it knows it again, to answer the sender. */
  ticket: string;
}

export function writeEntry(entry: Entry, ticket: string): string {
  return JSON.stringify([FORMAT_VERSION, freshSeed(), ticket, entry] satisfies Body);
}

export function readEntry({ serial, at, body }: StoredEntry): TicketedEntry {
  const [format, seed, ticket, entry] = JSON.parse(body) as Body;
  return { serial, at, format, seed, ticket, entry };
}
