import type { Ms } from '@oscurilandia/core';

export type Cancel = () => void;

/** The server's only source of time, so that a test can move it by hand. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(delay: Ms, action: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delay, action) {
    const timer = setTimeout(action, delay);
    return () => clearTimeout(timer);
  },
};

export function every(clock: Clock, interval: Ms, action: () => void): Cancel {
  const repeat = (): void => {
    cancel = clock.after(interval, repeat);
    action();
  };
  let cancel = clock.after(interval, repeat);
  return () => cancel();
}
