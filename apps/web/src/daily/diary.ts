import { KINDS, type Kind, type PuzzleView, vehiclesLeft } from '@oscurilandia/core/games/eggs';

/** What the first try at a plaza came to. It says nothing of where anything was. */
export interface Score {
  points: number;
  eggsLeft: number;
  /** Disabled, of so many. */
  vehicles: Record<Kind, [disabled: number, all: number]>;
}

/** One seeded plaza that this browser has begun. */
export interface Attempt {
  seed: string;
  /** The room that it is played in. */
  code: string;
  /** Whether it was begun on the day that is its seed. */
  isDaily: boolean;
  score?: Score;
}

/** Dailies are kept for good, since the streak is counted from them. */
const OTHERS_KEPT = 50;
const SIGNS: Record<Kind, string> = { K: '🚌', C: '🚚', T: '🤖' };

/** By the player's own calendar, as YYYY-MM-DD. */
export function seedOfDay(day: Date): string {
  const twoDigits = (number: number): string => String(number).padStart(2, '0');
  return `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
}

/** The latest first. A plaza that has a score keeps it, whatever is tried later. */
export function withAttempt(attempts: Attempt[], attempt: Attempt): Attempt[] {
  const earlier = attempts.find(({ seed }) => seed === attempt.seed);
  const kept = earlier?.score ? { ...earlier, code: attempt.code } : attempt;
  const all = [kept, ...attempts.filter((other) => other !== earlier)];
  const forgotten = all.filter(({ isDaily }) => !isDaily).slice(OTHERS_KEPT);
  return all.filter((other) => !forgotten.includes(other));
}

/** Days in a row with a finished plaza. Today's still counts as to come. */
export function streakOf(attempts: Attempt[], today: Date): number {
  const finished = new Set(attempts.filter(({ isDaily, score }) => isDaily && score).map(({ seed }) => seed));
  const isFinished = (daysAgo: number): boolean =>
    finished.has(seedOfDay(new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo, 12)));
  const first = isFinished(0) ? 0 : 1;
  let streak = 0;
  while (isFinished(first + streak)) streak++;
  return streak;
}

export function scoreOf(view: PuzzleView, points: number): Score {
  const of = (kind: Kind): [number, number] => [view.fleet[kind] - vehiclesLeft(view, kind), view.fleet[kind]];
  return { points, eggsLeft: view.eggsLeft ?? 0, vehicles: { K: of('K'), C: of('C'), T: of('T') } };
}

/** A line for each kind of vehicle, with a blank for each that got away. */
export function fleetLines({ vehicles }: Score): string[] {
  return KINDS.map((kind) => {
    const [disabled, all] = vehicles[kind];
    return SIGNS[kind].repeat(disabled) + '⬜'.repeat(all - disabled);
  });
}
