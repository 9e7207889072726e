import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './scripts/programs.ts';

const SCREEN_CHECK = '*-screen.spec.ts';

export default defineConfig({
  projects: [
    { name: 'play', testDir: 'e2e', testIgnore: ['install/**', 'other-browsers/**', SCREEN_CHECK] },
    { name: 'screens', testDir: 'e2e', testMatch: SCREEN_CHECK },
    { name: 'other-browsers', testDir: 'e2e/other-browsers', use: { screenshot: 'off' } },
    { name: 'install', testDir: 'e2e/install', timeout: 900_000, workers: 1 },
  ],
  timeout: 240_000,
  expect: { timeout: 15_000 },
  // Much of a test is spent waiting for countdowns and flights.
  workers: 4,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-US',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        ...CHROMIUM_FLAGS,
        // A name that is not localhost, so that tests meet plain http as friends on a LAN do.
        '--host-resolver-rules=MAP game.test 127.0.0.1',
      ],
    },
  },
});
