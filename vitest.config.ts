import { defineConfig } from 'vitest/config';
import { words } from './apps/web/build/words/plugin.ts';

export default defineConfig({
  plugins: [words()],
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/seed-properties.ts'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
