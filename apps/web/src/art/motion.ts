/** When true, nothing should fly, slide or shake: show where things end up. */
export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** From 0 to 1 over `duration`. */
export function progressOf(time: number, startedAt: number, duration: number): number {
  return clamp((time - startedAt) / duration, 0, 1);
}

export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
