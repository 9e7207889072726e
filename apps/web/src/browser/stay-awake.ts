interface Keeper {
  /** Does nothing if it is already on. It may be refused, and then is asked again. */
  enable(): unknown;
  disable(): void;
}

/** Keeps the screen on while the page is in view. Returns the way to stop. */
export function stayAwake(): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  const begin = (keeper: Keeper): void => {
    if (signal.aborted) return;
    const follow = (): void => void (document.hidden ? keeper.disable() : keeper.enable());
    // Safari grants a lock, and any browser plays a video, only just after a gesture.
    for (const event of ['visibilitychange', 'click', 'touchend', 'keydown']) {
      document.addEventListener(event, follow, { signal });
    }
    signal.addEventListener('abort', () => keeper.disable());
    follow();
  };
  if (navigator.wakeLock) begin(wakeLock());
  else silentVideo().then(begin, () => {});
  return () => closing.abort();
}

function wakeLock(): Keeper {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const forget = (): undefined => {
    lock = undefined;
  };
  return {
    enable() {
      lock ??= navigator.wakeLock.request('screen').catch(forget);
    },
    disable() {
      void lock?.then((held) => held?.release());
      forget();
    },
  };
}

let video: Promise<Keeper> | undefined;

/** Plain http has no wake lock, but a phone stays awake for a video. */
function silentVideo(): Promise<Keeper> {
  video ??= import('@zakj/no-sleep').then(({ default: NoSleep }) => {
    const keeper = new NoSleep();
    document.querySelector('body > video')?.setAttribute('aria-hidden', 'true');
    return keeper;
  });
  return video;
}
