import { performance } from 'node:perf_hooks';
import type { Ms } from '@oscurilandia/core';

const NEARLY_FULL = 0.85;
const SAMPLE_MS: Ms = 1000;

/** Gives a way to ask whether this process was at work for nearly all of the last second. */
export function watchFullness(): () => boolean {
  let last = performance.eventLoopUtilization();
  let isNearlyFull = false;
  setInterval(() => {
    isNearlyFull = performance.eventLoopUtilization(last).utilization > NEARLY_FULL;
    last = performance.eventLoopUtilization();
  }, SAMPLE_MS).unref();
  return () => isNearlyFull;
}
