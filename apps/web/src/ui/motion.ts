/** When true, nothing should fly, slide or shake: show where things end up. */
export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** From 0 to 1 over `duration`. */
export function progressOf(time: number, startedAt: number, duration: number): number {
  return Math.min(1, Math.max(0, (time - startedAt) / duration));
}

export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}
