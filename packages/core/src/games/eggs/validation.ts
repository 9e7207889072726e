/** Checks for the setters. Each returns the value, or throws a `RangeError` that names the field. */

export function wholeInRange(field: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${field} must be a whole number from ${least} to ${most}, not ${value}`);
}

export function notBlank(field: string, value: string): string {
  if (value.trim()) return value.trim();
  throw new RangeError(`${field} must not be blank`);
}

export function calendarDate(field: string, value: string): string {
  const time = Date.parse(value);
  // The round trip turns away a 31 February, which `Date.parse` rolls into March.
  if (!Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === value) return value;
  throw new RangeError(`${field} must be a date written as YYYY-MM-DD, not ${value}`);
}
