/** A date as YYYY-MM-DD, which is also the seed of its plaza. Days are counted without a zone, so each has 24 hours. */
export type Day = string;

const DAY_MS = 86_400_000;

/** By the player's own calendar. */
export function dayAt(moment: Date): Day {
  return dayFrom(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function isDay(seed: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(seed) && !Number.isNaN(Date.parse(seed)) && dayAfter(seed, 0) === seed;
}

export function dayAfter(day: Day, days: number): Day {
  return dayFrom(Date.parse(day) + days * DAY_MS);
}

export function daysBetween(earlier: Day, later: Day): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** Friends in other zones, and travellers, are a day ahead or behind. */
export function isWithinADay(seed: string, today: Day): boolean {
  return isDay(seed) && Math.abs(daysBetween(seed, today)) <= 1;
}

/** Days in a row. Today is still to come, and tomorrow may have been played already. */
export function streakOf(played: ReadonlySet<Day>, today: Day): number {
  const last = !played.has(today) ? -1 : played.has(dayAfter(today, 1)) ? 1 : 0;
  let streak = 0;
  while (played.has(dayAfter(today, last - streak))) streak++;
  return streak;
}

function dayFrom(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
