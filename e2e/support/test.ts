import { type BrowserContext, type BrowserContextOptions, test as base, expect } from '@playwright/test';
import { Relay } from '../../tests/support/relay.ts';
import { type Scope, withScope } from '../../tests/support/scope.ts';
import { Site } from './site.ts';
import { Visitor } from './visitor.ts';

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

interface Fixtures {
  scope: Scope;
  site: Site;
  /** A way to the site that can fail. Browsers reach it at `lanUrl(line)`. */
  line: Relay;
  /** Someone new, with a browser profile of their own. Any script error on their pages fails the test. */
  visit(device?: BrowserContextOptions): Promise<Visitor>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  scope: ({}, use) =>
    withScope((scope) => use(Object.assign(scope, { skip: (reason: string) => base.skip(true, reason) as never }))),
  site: async ({ scope }, use) => use(await new Site(scope, { env: { LOG_LEVEL: 'error' } }).start()),
  line: async ({ scope, site }, use) => use(await Relay.start(scope, site)),
  visit: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (device = LAPTOP) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      context.on('weberror', (report) => errors.push(report.error()));
      return new Visitor(await context.newPage(), device.hasTouch ?? false);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
