import { type Day, dayAfter } from '../shell/days.ts';
import type { Attempt } from '../shell/diary.ts';

/** A week of a large class. */
const RESULTS_KEPT = 500;
const WEEK = 7;

/** Someone else's result at a plaza, from their link. People are told apart by name, as in the chat that it came from. */
export interface Rival {
  name: string;
  seed: string;
  points: number;
  accuracy: number;
  /** A QR code may have had no room for them. */
  eggs?: number[] | undefined;
}

export interface WeekRow {
  /** This browser's own row has none. */
  name: string | undefined;
  points: (number | undefined)[];
  total: number;
}

const nameKeyOf = ({ name }: Rival): string => name.toLowerCase();

/** The latest first. */
export function withRival(rivals: Rival[], rival: Rival): Rival[] {
  return mergedRivals([rival], rivals).slice(0, RESULTS_KEPT);
}

/** Two results under one name are both kept: they may be two people's. */
export function mergedRivals(own: Rival[], carried: Rival[]): Rival[] {
  const byResult = new Map<string, Rival>();
  for (const rival of [...own, ...carried]) {
    const result = JSON.stringify([nameKeyOf(rival), rival.seed, rival.points, rival.accuracy]);
    if (!byResult.get(result)?.eggs) byResult.set(result, rival);
  }
  return [...byResult.values()];
}

/** Whoever follows their own link is not their own rival. */
export function othersAmong(rivals: Rival[], attempts: Attempt[]): Rival[] {
  const own = new Map(attempts.map(({ seed, eggs }) => [seed, eggs?.join()]));
  return rivals.filter(({ seed, eggs }) => !eggs || own.get(seed) !== eggs.join());
}

/** Seven days up to today, or up to tomorrow if someone is there already. The highest total comes first. */
export function weekOf(rivals: Rival[], attempts: Attempt[], today: Day): { days: Day[]; rows: WeekRow[] } {
  const own = attempts.flatMap(({ seed, score }) => (score ? { seed, points: score.points } : []));
  const ahead = [...own, ...rivals].some(({ seed }) => seed === dayAfter(today, 1)) ? 1 : 0;
  const days = Array.from({ length: WEEK }, (_, day) => dayAfter(today, ahead + day + 1 - WEEK));
  const rowOf = (name: string | undefined, results: Pick<Rival, 'seed' | 'points'>[]): WeekRow => {
    const points = days.map((day) => results.findLast(({ seed }) => seed === day)?.points);
    return { name, points, total: points.reduce((sum: number, day) => sum + (day ?? 0), 0) };
  };
  const recent = rivals.filter(({ seed }) => days.includes(seed));
  const rows = [...new Set(recent.map(nameKeyOf))].map((person) => {
    const results = recent.filter((rival) => nameKeyOf(rival) === person);
    return rowOf(results[0]?.name, results);
  });
  return { days, rows: [rowOf(undefined, own), ...rows].sort((a, b) => b.total - a.total) };
}
