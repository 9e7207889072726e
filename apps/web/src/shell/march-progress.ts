import { remembered } from '../browser/remembered.ts';

export const MARCH_LENGTH = 60;
export const CHAPTER_LENGTH = 10;

/** How far someone has come on the March. */
export interface MarchProgress {
  /** The best result, from 1 to 3, by a plaza's id. Ids are the numbers from 1 to 60. */
  stars: Record<string, number>;
  /** How many endless plazas were won, by grade. */
  endless: Record<string, number>;
}

const NO_PROGRESS: MarchProgress = { stars: {}, endless: {} };
const stored = remembered<unknown>('march', NO_PROGRESS);

/** Reading it subscribes, as reading a signal does. */
export function marchProgress(): MarchProgress {
  return isMarchProgress(stored.value) ? stored.value : NO_PROGRESS;
}

/** Progress only ever grows. */
export function addMarchProgress(more: Partial<MarchProgress>): void {
  stored.value = mergeMarchProgress(marchProgress(), { ...NO_PROGRESS, ...more });
}

/** The better of the two in everything. */
export function mergeMarchProgress(a: MarchProgress, b: MarchProgress): MarchProgress {
  const best = (part: keyof MarchProgress): Record<string, number> =>
    Object.fromEntries(
      Object.keys({ ...a[part], ...b[part] }).map((key) => [key, Math.max(a[part][key] ?? 0, b[part][key] ?? 0)]),
    );
  return { stars: best('stars'), endless: best('endless') };
}

export function isMarchProgress(value: unknown): value is MarchProgress {
  const { stars, endless } = Object(value) as Record<string, unknown>;
  return isTally(stars, 3) && isTally(endless, Number.MAX_SAFE_INTEGER);
}

function isTally(value: unknown, most: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).every(
    ([key, count]) => /^\d{1,3}$/.test(key) && Number.isInteger(count) && count >= 1 && count <= most,
  );
}

/** The first plaza that has not been won. Nothing, once all have. */
export function nextPlaza({ stars }: MarchProgress): number | undefined {
  return Array.from({ length: MARCH_LENGTH }, (_, index) => index + 1).find((id) => !stars[id]);
}

export function totalStars({ stars }: MarchProgress): number {
  return Object.values(stars).reduce((sum, count) => sum + count, 0);
}
