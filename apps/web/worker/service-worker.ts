// Keeps the pages that need no server, so that they open with no connection. It never answers for a room.
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, PrecacheFallbackPlugin, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

declare const self: ServiceWorkerGlobalScope;
/** Both come from the build, so each release has a different worker, which a browser then installs. */
declare const FILES: string[];
declare const RELEASE: string;

/** A line that is up but carries nothing is given up on. */
const PATIENCE_SECONDS = 3;
/** A page's base is relative to its address, so one copy is kept for each depth. */
const PAGES = [
  { paths: /^(march|daily|carry)?$/i, copy: 'march' },
  { paths: /^(p\/[^/]+|(march|daily|carry)\/)$/i, copy: 'p/offline' },
];
const UNHASHED = ['too-old.js', 'favicon.svg', 'manifest.webmanifest', ...PAGES.map(({ copy }) => copy)];

const site = new URL(self.registration.scope);

/** A proxy answers for a server that is down. */
const refuseFaults = {
  async fetchDidSucceed({ response }: { response: Response }): Promise<Response> {
    if (response.status >= 500) throw new Error(`The site answered ${response.status}`);
    return response;
  },
};

// The network comes first, so that a visit always gets the newest release.
for (const { paths, copy } of PAGES) {
  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && paths.test(url.pathname.slice(site.pathname.length)),
    new NetworkOnly({
      networkTimeoutSeconds: PATIENCE_SECONDS,
      plugins: [refuseFaults, new PrecacheFallbackPlugin({ fallbackURL: copy })],
    }),
  );
}
precacheAndRoute([
  ...FILES.map((url) => ({ url, revision: null })),
  ...UNHASHED.map((url) => ({ url, revision: RELEASE })),
]);
// Workbox fetches one file at a time, which outlasts a short visit. This has them ready in the browser's cache.
self.addEventListener('install', () => void Promise.allSettled(FILES.map(async (file) => (await fetch(file)).blob())));
cleanupOutdatedCaches();
void self.skipWaiting();
clientsClaim();
