import type { KnipConfig } from 'knip';
import manifest from './package.json' with { type: 'json' };

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Programs of the machine, which no package brings.
  ignoreBinaries: ['cloudflared', 'micromamba', 'apt-get', 'taskset'],
  // Its libraries are installed only when the benchmark runs.
  ignore: ['bench/colyseus/**'],
  workspaces: {
    '.': {
      entry: [
        'bench/speed/baseline.ts',
        'scripts/march/choose.ts',
        'examples/**/*.{ts,mjs}',
        'tests/compatibility/{record*,fixtures/*/*}.ts',
      ],
      // The root lists the server's libraries for the built command, and not for any source file of its own.
      ignoreDependencies: [new RegExp(`^(${Object.keys(manifest.dependencies).join('|')})$`)],
    },
    'apps/web': { entry: ['worker/service-worker.ts'] },
  },
} satisfies KnipConfig;
