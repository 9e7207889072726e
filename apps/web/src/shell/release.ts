import { remembered } from '../browser/remembered.ts';
import { siteUrl } from '../browser/site.ts';

const LOOK_EVERY_MS = 1000;
/** A file that is missing for good must not keep a page reloading. */
const RELOAD_GAP_MS = 60_000;

const reloadedAt = remembered('reloaded-at', 0, 'tab');
let isWaitingToReload = false;
/** A browser never fetches a script again once it has failed, so only a reload mends it. */
let lacksScript = false;
let isBusy = (): boolean => false;

addEventListener('vite:preloadError', () => {
  lacksScript = true;
  void checkRelease();
});

/** Says when a reload would be felt, such as in a match. */
export function deferReloadWhile(check: () => boolean): void {
  isBusy = check;
}

/** Call when the server may have changed. If this page is outdated, it reloads at the first harmless moment. */
export async function checkRelease(): Promise<void> {
  const served = await fetch(siteUrl, { cache: 'no-store' })
    .then((response) => response.text())
    .then((page) => releaseOf(new DOMParser().parseFromString(page, 'text/html')))
    .catch(() => undefined);
  if (!served || isWaitingToReload) return;
  const mayMend = lacksScript && Date.now() - reloadedAt.peek() > RELOAD_GAP_MS;
  if (served === releaseOf(document) && !mayMend) return;
  isWaitingToReload = true;
  reloadWhenHarmless();
}

/** The first script's name changes with any file of the page. */
function releaseOf(page: Document): string | undefined {
  return page.querySelector('script[type=module]')?.getAttribute('src') ?? undefined;
}

function reloadWhenHarmless(): void {
  const isTyping = document.activeElement?.matches('textarea, [type=text], [contenteditable]');
  const isReading = !lacksScript && document.querySelector('dialog[open]');
  if (isBusy() || isTyping || isReading) {
    setTimeout(reloadWhenHarmless, LOOK_EVERY_MS);
    return;
  }
  reloadedAt.value = Date.now();
  location.reload();
}
