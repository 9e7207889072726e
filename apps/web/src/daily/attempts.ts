import { accuracyOf, CLASSIC, type Fleet, judgeEggs, KINDS, type Kind, type Solo } from '@oscurilandia/core/games/eggs';
import { isDay } from '../shell/days.ts';
import type { Attempt, Score } from '../shell/diary.ts';

/** Dates are kept for good, since the streak and the calendar are made of them. */
const OTHERS_KEPT = 500;
const SIGNS: Record<Kind, string> = { K: '🚌', C: '🚚', T: '🤖' };

/** The latest first. A plaza that has a score keeps it, whatever is tried later. */
export function withAttempt(attempts: Attempt[], attempt: Attempt): Attempt[] {
  const earlier = attempts.find(({ seed }) => seed === attempt.seed);
  if (earlier?.score) return attempts;
  const all = [attempt, ...attempts.filter((other) => other !== earlier)];
  const forgotten = new Set(all.filter(({ seed }) => !isDay(seed)).slice(OTHERS_KEPT));
  return all.filter((other) => !forgotten.has(other));
}

/** Where both have tried a plaza, the further try stands, and counts for the streak if either did. */
export function mergedAttempts(own: Attempt[], carried: Attempt[]): Attempt[] {
  const bySeed = new Map(own.map((attempt) => [attempt.seed, attempt]));
  for (const attempt of carried) {
    const other = bySeed.get(attempt.seed) ?? attempt;
    const isFurther =
      (attempt.score?.points ?? -1) - (other.score?.points ?? -1) ||
      (attempt.score?.eggsLeft ?? 0) - (other.score?.eggsLeft ?? 0) ||
      (attempt.eggs?.length ?? 0) - (other.eggs?.length ?? 0);
    bySeed.set(attempt.seed, { ...(isFurther > 0 ? attempt : other), isDaily: attempt.isDaily || other.isDaily });
  }
  return [...bySeed.values()];
}

export function scoreOf(solo: Solo): Score & { accuracy: number } {
  return { ...tallyOf(solo), accuracy: accuracyOf(judgeEggs(solo.recording)) };
}

/** All of a score but its accuracy, which is slow to work out. */
export function tallyOf({ points, eggsLeft, disabled }: { points: number; eggsLeft: number; disabled: Fleet }): Score {
  const of = (kind: Kind): [number, number] => [disabled[kind], CLASSIC.fleet[kind]];
  return { points, eggsLeft, vehicles: { K: of('K'), C: of('C'), T: of('T') } };
}

/** A line for each kind of vehicle, with a blank for each that got away. */
export function fleetLines({ vehicles }: Score): string[] {
  return KINDS.map((kind) => {
    const [disabled, all] = vehicles[kind];
    return SIGNS[kind].repeat(disabled) + '⬜'.repeat(all - disabled);
  });
}
