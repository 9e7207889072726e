import { type BrowserContext, type BrowserContextOptions, test as base, expect } from '@playwright/test';
import { Relay } from '../../tests/support/relay.ts';
import { type Scope, withScope } from '../../tests/support/scope.ts';
import { Site } from './site.ts';
import { Visitor } from './visitor.ts';

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Motion, sound and the video that keeps a screen awake nearly double what a page costs without a graphics card, so a
 * visitor has them only if lively. Each game and mode has a test with such a visitor.
 */
type Device = BrowserContextOptions & { isLively?: boolean };
export const LIVELY_LAPTOP = { ...LAPTOP, isLively: true };
export const LIVELY_PHONE = { ...PHONE, deviceScaleFactor: 2, isLively: true };

/** Runs in the page, which then finds that sound is held back and that a wake lock needs no video. */
function hush(): void {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 1, 8000);
    }
    async resume() {}
    async suspend() {}
  };
  navigator.wakeLock ??= { request: async () => ({ release() {} }) };
}

interface Fixtures {
  scope: Scope;
  /** Holds the rooms of earlier tests too. A test may stop it, and the next then gets a new one. */
  site: Site;
  /** A way to the site that can fail. Browsers reach it at `lanUrl(line)`. */
  line: Relay;
  /** Someone new, with a browser profile of their own. Any script error on their pages fails the test. */
  visit(device?: Device): Promise<Visitor>;
}

export const test = base.extend<Fixtures, { runningSite(): Promise<Site> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  scope: ({}, use) =>
    withScope((scope) => use(Object.assign(scope, { skip: (reason: string) => base.skip(true, reason) as never }))),
  runningSite: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    ({}, use) =>
      withScope((scope) => {
        let site: Site | undefined;
        return use(async () => {
          if (site?.isUntouched) return site;
          await site?.stop('SIGKILL');
          site = new Site(scope, { env: { LOG_LEVEL: 'error' } });
          return site.start();
        });
      }),
    { scope: 'worker' },
  ],
  site: async ({ runningSite }, use) => {
    const site = await runningSite();
    await use(site);
    site.hangUp();
  },
  line: async ({ scope, site }, use) => use(await Relay.start(scope, site)),
  visit: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async ({ isLively, ...device } = LAPTOP) => {
      const context = await browser.newContext({ reducedMotion: isLively ? 'no-preference' : 'reduce', ...device });
      contexts.push(context);
      if (!isLively) await context.addInitScript(hush);
      context.on('weberror', (report) => errors.push(report.error()));
      return new Visitor(await context.newPage(), device.hasTouch ?? false);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
