import { siteUrl } from '../browser/site.ts';
import { checkRelease } from './release.ts';

const LOOK_EVERY_MS = 10 * 60_000;

/** Missing on a plain http address. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
let isKept = false;

/**
 * For a page that needs no server. It will open with no connection from now on, and since no socket tells it of a new
 * release, it looks for one.
 */
export function keepOffline(): void {
  if (isKept || import.meta.env.DEV) return;
  isKept = true;
  const registering = workers?.register(new URL('service-worker.js', siteUrl)).catch(() => undefined);
  // A reload waits for the new worker: before that, a slow line would only bring the old page back.
  workers?.addEventListener('controllerchange', checkRelease);
  const look = async (): Promise<void> => {
    if (document.hidden) return;
    const registration = await registering;
    await registration?.update().catch(() => {});
    if (!registration?.installing) await checkRelease();
  };
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
}

/** The home page is where an installed app starts. In a browser it costs nothing to someone who only joins a room. */
export function keepOfflineIfInstalled(): void {
  if (workers?.controller || matchMedia('(display-mode: standalone)').matches) keepOffline();
}
