import { stayAwake } from '../browser/stay-awake.ts';
import { checkRelease, deferReloadWhile } from '../shell/release.ts';
import type { Session } from './session.ts';

/** Long enough for the last board and the podium to be shown. */
const RESULTS_MS = 20_000;

/** While a room is open, keeps the screen awake and the page as new as its server. Returns a way to stop. */
export function keepUp(session: Session): () => void {
  let wasOnline = false;
  let playedAt = Number.NEGATIVE_INFINITY;
  let wasPlaying = false;

  const subscriptions = [
    stayAwake(),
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
    for (const unsubscribe of subscriptions) unsubscribe();
    deferReloadWhile(() => false);
  };
}
