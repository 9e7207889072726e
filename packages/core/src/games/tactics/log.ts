import type { TacticsEvent } from './events.ts';

/** The log travels with every view, so it holds only the latest of the events that matter. */
export const LOG_LENGTH = 16;
const LOGGED = ['strike', 'counter', 'heal', 'give', 'fall', 'out', 'timeout'] as const;

type LoggedEvent = TacticsEvent & { type: (typeof LOGGED)[number] };

/** Entries are numbered from 1 through the match, so a client can keep a longer log without repeats. */
export type LogEntry = LoggedEvent & { number: number; round: number };

export function logged(log: readonly LogEntry[], event: TacticsEvent, round: number): readonly LogEntry[] {
  if (!isLogged(event)) return log;
  const number = (log.at(-1)?.number ?? 0) + 1;
  return [...log, { ...event, number, round }].slice(-LOG_LENGTH);
}

function isLogged(event: TacticsEvent): event is LoggedEvent {
  return LOGGED.some((type) => type === event.type);
}
