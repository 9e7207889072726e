import { checkRelease, deferReloadWhile } from '../shell/release.ts';
import type { Session } from './session.ts';

/** Long enough for the last board and the podium to be shown. */
const RESULTS_MS = 20_000;

/** While a room is open, keeps the screen awake and the page as new as its server. Returns a way to stop. */
export function keepUp(session: Session): () => void {
  const closing = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let wasOnline = false;
  let playedAt = Number.NEGATIVE_INFINITY;
  let wasPlaying = false;

  // A browser lets go of the lock when the page is hidden. Plain http has none, and a low battery may refuse it.
  const stayAwake = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  stayAwake();
  document.addEventListener('visibilitychange', stayAwake, { signal: closing.signal });

  const subscriptions = [
    session.status.subscribe(({ is }) => {
      // An upgrade always drops the line.
      if (is === 'online' && wasOnline) void checkRelease();
      wasOnline ||= is === 'online';
    }),
    session.state.subscribe((state) => {
      if (wasPlaying) playedAt = performance.now();
      wasPlaying = state?.phase === 'playing';
    }),
  ];
  deferReloadWhile(() => {
    const { state, games, status } = session;
    if (status.peek().is !== 'online') return true;
    if (games.peek()[state.peek()?.game ?? ''] === 'failed') return false;
    return wasPlaying || performance.now() < playedAt + RESULTS_MS;
  });

  return () => {
    closing.abort();
    for (const unsubscribe of subscriptions) unsubscribe();
    deferReloadWhile(() => false);
    void lock?.then((held) => held?.release());
  };
}
