import type { Ms } from '@oscurilandia/core';

function setting(name: string, usual: number): number {
  const value = Number(process.env[name] ?? usual);
  if (Number.isInteger(value) && value > 0) return value;
  throw new Error(`${name} must be a whole number above 0, not "${process.env[name]}"`);
}

export const RUNS = setting('RUNS', 3);
export const RUN_MS: Ms = 1000 * setting('RUN_SECONDS', 20);
/** As long as a round, so that rooms which begin at any point of it do not end their rounds in step. */
export const WARM_UP_MS: Ms = 1000 * setting('WARM_UP_SECONDS', 28);
export const ROOMS = setting('ROOMS', 250);
