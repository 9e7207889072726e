import type { PlayerId } from '@oscurilandia/core';
import type { State } from '@oscurilandia/protocol';
import { remembered } from '../browser/remembered.ts';

const VISITS_KEPT = 50;
const NAMES_KEPT = 3;

/** This browser's last time in a room. */
export interface Visit {
  code: string;
  at: number;
  game: string;
  seat: PlayerId;
  /** The seat's, which an earlier release did not note. */
  name?: string | undefined;
  /** How many other people had a seat, and the first few of them. */
  others: number;
  names: string[];
}

/** Latest first. */
export const visits = remembered<Visit[]>('visits', [], 'browser', [
  { code: '', at: 0, game: '', seat: '', others: 0, names: [''] },
]);

export function visitTo(code: string): Visit | undefined {
  return visits.peek().find((visit) => visit.code === code);
}

export function noteVisit({ code, you, game, players }: State): void {
  if (code === null || you === null) return;
  const names = players.filter(({ id, bot }) => id !== you && bot === null).map(({ name }) => name);
  const company = { others: names.length, names: names.slice(0, NAMES_KEPT) };
  const visit = { code, at: Date.now(), game, seat: you, name: players.find(({ id }) => id === you)?.name, ...company };
  visits.value = [visit, ...visits.peek().filter((other) => other.code !== code)].slice(0, VISITS_KEPT);
}

export function forgetVisit(code: string): void {
  visits.value = visits.peek().filter((visit) => visit.code !== code);
}
