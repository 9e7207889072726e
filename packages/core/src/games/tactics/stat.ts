/** Guards the factories. A bad figure is the caller's bug, so it throws instead of refusing. */
export function requireStat(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least) {
    throw new RangeError(`${name} must be a whole number of at least ${least}, not ${value}`);
  }
}
