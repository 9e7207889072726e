import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

const WORKER = fileURLToPath(new URL('../worker/service-worker.ts', import.meta.url));
/** Code that is fetched on demand, and is of no use without a server. */
const ONLINE_ONLY = /\/src\/(room|replay|games\/(?!eggs\/)[^/]+|games\/eggs\/modes\/(?!puzzle\/)[^/]+)\/|\/en-XA$/;
/** Any other font is a fallback, or for another script. */
const SPARE_FONT = /\.woff$|(cyrillic|vietnamese).*\.woff2$/;

/** Builds the service worker, with the list of files that it is to keep. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)?.fileName ?? '';
        const [built] = (await build({
          configFile: false,
          logLevel: 'warn',
          define: {
            FILES: JSON.stringify(filesFrom(entry, bundle)),
            RELEASE: JSON.stringify(entry),
            'process.env.NODE_ENV': '"production"',
          },
          build: {
            write: false,
            target: this.environment.config.build.target,
            lib: { entry: WORKER, formats: ['iife'], name: 'worker' },
          },
        })) as Rolldown.RolldownOutput[];
        this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: built?.output[0].code ?? '' });
      },
    },
  };
}

function filesFrom(entry: string, bundle: Rolldown.OutputBundle): string[] {
  const isUseful = (name: string): boolean => {
    const file = bundle[name];
    return file?.type === 'chunk' && !ONLINE_ONLY.test(file.facadeModuleId ?? file.moduleIds.at(-1) ?? '');
  };
  const files = new Set([entry]);
  for (const name of files) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
    const needed = [...file.imports, ...file.dynamicImports.filter(isUseful), ...importedCss, ...importedAssets];
    for (const other of needed) if (bundle[other] && !SPARE_FONT.test(other)) files.add(other);
  }
  return [...files];
}
