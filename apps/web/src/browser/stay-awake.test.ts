import { afterEach, expect, test, vi } from 'vitest';
import { stayAwake } from './stay-awake.ts';

afterEach(() => vi.unstubAllGlobals());

test('a lock that Safari refuses after a reload is asked for at the next tap, and then held', async () => {
  const release = vi.fn();
  const request = vi.fn().mockRejectedValueOnce(new Error('NotAllowedError')).mockResolvedValue({ release });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const stop = stayAwake();
  for (let taps = 0; taps < 3; taps++) {
    await new Promise(setImmediate);
    document.dispatchEvent(new Event('click'));
  }
  expect(request).toHaveBeenCalledTimes(2);

  stop();
  await vi.waitFor(() => expect(release).toHaveBeenCalledOnce());
});
