import { posix } from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { areaOf, faultsOf, readMessages, readTranslations, SOURCE, translatedLanguages } from './catalogs.ts';
import { AREA_MODULE, expand, MACRO } from './extract.ts';
import { LONG_WORDS, lengthened } from './message.ts';

const PREFIX = '\0words/';

/** Expands Lingui's macros, and makes a chunk of each area's words in each language. */
export function words(): Plugin {
  const languages = ['en', ...translatedLanguages()];
  let areas: ReturnType<typeof readMessages> | undefined;
  const messages = (): ReturnType<typeof readMessages> => (areas ??= readMessages());

  async function compile(area: string, language: string): Promise<Record<string, unknown>> {
    const translations = readTranslations(area, language);
    const change = language === LONG_WORDS ? lengthened : undefined;
    return Object.fromEntries(
      [...((await messages()).get(area) ?? [])].map(([id, { message }]) => [
        id,
        compileMessageOrThrow(translations.get(id)?.translation ?? message, change),
      ]),
    );
  }

  return {
    name: 'words',
    enforce: 'pre',
    config: () => ({
      define: { LANGUAGES: JSON.stringify(Object.fromEntries(languages.map((tag) => [tag, ownName(tag)]))) },
    }),
    async buildStart() {
      // While one writes, English stands in for what is not yet translated.
      const faults = this.environment.mode === 'build' ? faultsOf(await messages()) : [];
      if (faults.length) this.error(`${faults.join('\n')}\nRun "corepack pnpm words", and mend what it lists.`);
    },
    transform: {
      filter: { id: /\/web\/src\/.*\.tsx?$/, code: MACRO },
      handler: async (source, file) => ({ code: (await expand(file, source)).code, map: null }),
    },
    resolveId: {
      filter: { id: /^virtual:words/ },
      handler: (id, importer = '') =>
        id === AREA_MODULE
          ? `${PREFIX}${areaOf(posix.relative(SOURCE, importer)).replace(/^\.$/, 'shell')}/words`
          : PREFIX + id.slice(AREA_MODULE.length + 1),
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      async handler(id) {
        const { dir, base } = posix.parse(id.slice(PREFIX.length));
        if (base !== 'words')
          return `export default ${JSON.stringify(await compile(dir.replace(/^shell$/, '.'), base))}`;
        const loaders = [...languages, LONG_WORDS].map(
          (tag) => `'${tag}': () => import('${AREA_MODULE}/${dir}/${tag}')`,
        );
        return `import { addCatalog, withWords } from '${SOURCE}language/catalogs.ts';
          export const i18n = addCatalog({ ${loaders} });
          ${this.environment.config.consumer === 'server' ? 'await withWords();' : ''}`;
      },
    },
    hotUpdate({ file }) {
      if (!/\.(tsx?|po)$/.test(file)) return;
      areas = undefined;
      const { moduleGraph, hot } = this.environment;
      for (const [id, module] of moduleGraph.idToModuleMap)
        if (id.startsWith(PREFIX)) moduleGraph.invalidateModule(module);
      if (file.endsWith('.po')) hot.send({ type: 'full-reload' });
    },
  };
}

/** What a language calls itself. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(tag));
}
