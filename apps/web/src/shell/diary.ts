import { computed, signal } from '@preact/signals';
import { remembered } from '../browser/remembered.ts';
import { type Day, dayAt, streakOf } from './days.ts';

/** What a try at a plaza came to. It says nothing of where anything was. */
export interface Score {
  points: number;
  eggsLeft: number;
  /** Disabled, of so many. */
  vehicles: Record<'K' | 'C' | 'T', [disabled: number, all: number]>;
  /** In percent. */
  accuracy?: number | undefined;
}

/** The first try at a seeded plaza, which is the one that counts. */
export interface Attempt {
  seed: string;
  /** Whether it counts towards the streak. */
  isDaily: boolean;
  /** The cells thrown at so far, numbered in reading order. */
  eggs?: number[] | undefined;
  /** In place of `eggs`, from when a plaza was played in a room. */
  code?: string | undefined;
  /** Once it is finished. */
  score?: Score | undefined;
}

/** A timer set for midnight would miss a change of zone, and a laptop's sleep. */
const LOOK_AT_DATE_MS = 1000;

/** The latest first. */
export const attempts = remembered<Attempt[]>('plazas', [], 'browser', [{ seed: '' }]);

export const today = signal(dayAt(new Date()));

/** Without a `score` while it is half played. */
export const todaysAttempt = computed(() => attempts.value.find(({ seed }) => seed === today.value));

export const daysPlayed = computed(() => daysIn(attempts.value));

export const streak = computed(() => streakOf(daysPlayed.value, today.value));

/** Those that count towards a streak. */
export function daysIn(diary: Attempt[]): Set<Day> {
  return new Set(diary.filter(({ isDaily, score }) => isDaily && score).map(({ seed }) => seed));
}

function lookAtDate(): void {
  today.value = dayAt(new Date());
}

setInterval(lookAtDate, LOOK_AT_DATE_MS);
document.addEventListener('visibilitychange', lookAtDate);
