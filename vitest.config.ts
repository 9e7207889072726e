import { defineConfig } from 'vitest/config';
import { workspaceAliases } from './scripts/workspace-aliases.ts';

export default defineConfig({
  resolve: { alias: workspaceAliases },
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
