import { onTestFinished, vi } from 'vitest';
import type { Surroundings } from '../../apps/server/src/server.ts';
import type { TypedSettings } from '../../apps/server/src/settings.ts';
import { ManualClock } from './manual-clock.ts';
import { TestServer } from './test-server.ts';

/** A server on a manual clock, which lasts as long as the current test. */
export async function serving(
  settings: TypedSettings = {},
  surroundings: Partial<Omit<Surroundings, 'clock'>> = {},
): Promise<{ server: TestServer; clock: ManualClock }> {
  const clock = new ManualClock();
  const server = new TestServer({ clock, ...surroundings }, settings);
  onTestFinished(() => server.dispose());
  return { server: await server.start(), clock };
}

/** Budgets go by the date, not by the server's clock. Gives a way to move it on. */
export function freezeDate() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
}
