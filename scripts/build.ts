import { fileURLToPath } from 'node:url';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';
import manifest from '../package.json' with { type: 'json' };

const root = fileURLToPath(new URL('..', import.meta.url));

await Promise.all([
  bundle({
    absWorkingDir: root,
    entryPoints: ['apps/server/src/main.ts'],
    outfile: manifest.bin.oscurilandia,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    external: Object.keys(manifest.dependencies),
    banner: { js: '#!/usr/bin/env node' },
  }),
  buildPage({ root: `${root}apps/web`, logLevel: 'warn' }),
]);
