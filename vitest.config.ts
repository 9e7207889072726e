import { defineConfig } from 'vitest/config';
import { words } from './apps/web/build/words/plugin.ts';

/** These replace a module or a global, or measure the whole process. */
const ALONE = [
  'tests/{game-night,memory}.test.ts',
  'tests/faults/{simulation,lines}.test.ts',
  'apps/web/src/**/*.test.ts',
];

export default defineConfig({
  plugins: [words()],
  test: {
    projects: [
      { extends: true, test: { name: 'alone', include: ALONE } },
      // Loading the server afresh costs more than most files' tests do.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
          exclude: ALONE,
          isolate: false,
        },
      },
    ],
    setupFiles: ['tests/seed-properties.ts'],
    // More than the cores of a small machine, since many tests wait for other processes.
    maxWorkers: 4,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
