import { cpSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { licencesOf } from './licences.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

const CLIENT = 'apps/server/src/bot-client';

const [server] = await Promise.all([
  bundle({
    absWorkingDir: root,
    entryPoints: { oscurilandia: 'apps/server/src/main.ts', 'client/client': `${CLIENT}/index.ts` },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // socket.io is left off that list, and so bundled: `wire.ts` reaches into the engine.io and ws that come with it.
    external: Object.keys(manifest.dependencies),
    metafile: true,
    banner: {
      js: "#!/usr/bin/env node\nconst require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
  }),
  buildPage({ root: `${root}apps/web`, logLevel: 'warn' }),
]);
writeFileSync(`${root}dist/licences.txt`, licencesOf(server.metafile, root));
for (const types of ['client', 'games']) cpSync(`${root}${CLIENT}/${types}.ts`, `${root}dist/client/${types}.d.ts`);
