import { posix } from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import {
  areaOf,
  areNamesCurrent,
  faultsOf,
  readMessages,
  SOURCE,
  translatedLanguages,
  translator,
} from './catalogs.ts';
import { AREA_MODULE, expand, MACRO, type Message } from './extract.ts';
import { LONG_WORDS, lengthened } from './message.ts';
import { outsideMessages, translatedHtml } from './outside.ts';

const PREFIX = '\0words/';
/** What the area at the root of the source is called in a module's id. */
const SHELL = '_';

/** Expands Lingui's macros, and makes a chunk of each area's words in each language. */
export function words(): Plugin {
  const languages = ['en', ...translatedLanguages()];
  const outside = outsideMessages().map(({ id }) => id);
  let areas: ReturnType<typeof readMessages> | undefined;
  /** A build numbers each area's messages, since hashes do not compress. While one writes, numbers would shift. */
  let isNumbered = false;

  async function messagesOf(area: string): Promise<Message[]> {
    areas ??= readMessages();
    return [...((await areas).get(area)?.values() ?? [])].filter(({ id }) => !outside.includes(id));
  }

  async function catalogModule(area: string, language: string): Promise<string> {
    const translate = translator(language, area);
    const change = language === LONG_WORDS ? lengthened : undefined;
    const entries = (await messagesOf(area)).map((message) => [
      message.id,
      compileMessageOrThrow(translate(message), change),
    ]);
    return `export default ${JSON.stringify(isNumbered ? entries.map(([, text]) => text) : Object.fromEntries(entries))}`;
  }

  return {
    name: 'words',
    enforce: 'pre',
    config: () => ({
      define: {
        LANGUAGES: JSON.stringify(Object.fromEntries(languages.map((tag) => [tag, ownName(tag)]))),
        LONG_WORDS: JSON.stringify(LONG_WORDS),
      },
    }),
    async buildStart() {
      if (this.environment.mode !== 'build') return;
      isNumbered = true;
      areas = readMessages();
      const faults = faultsOf(await areas);
      if (!areNamesCurrent()) faults.push('suggested-names.json is not as the catalogs have it');
      if (faults.length) this.error(`${faults.join('\n')}\nRun "corepack pnpm words", and mend what it lists.`);
    },
    transform: {
      filter: { id: /\/web\/src\/.*\.tsx?$/, code: MACRO },
      async handler(source, file) {
        let { code, messages } = await expand(file, source);
        if (isNumbered) {
          const ids = (await messagesOf(areaOf(posix.relative(SOURCE, file)))).map(({ id }) => id);
          for (const { id } of messages) code = code.replace(`id: "${id}"`, `id: ${ids.indexOf(id)}`);
        }
        return { code, map: null };
      },
    },
    resolveId: {
      filter: { id: new RegExp(`^${AREA_MODULE}`) },
      handler: (id, importer = '') =>
        id === AREA_MODULE
          ? `${PREFIX}${areaOf(posix.relative(SOURCE, importer)).replace(/^\.$/, SHELL)}/words`
          : PREFIX + id.slice(AREA_MODULE.length + 1),
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler(id) {
        const { dir, base } = posix.parse(id.slice(PREFIX.length));
        if (base !== 'words') return catalogModule(dir === SHELL ? '.' : dir, base);
        const loaders = [...languages, LONG_WORDS].map(
          (tag) => `'${tag}': () => import('${AREA_MODULE}/${dir}/${tag}')`,
        );
        // A test has its words as soon as it has imported the code.
        return `import { addCatalog, withWords } from '${SOURCE}language/catalogs.ts';
          export const i18n = addCatalog({ ${loaders} });
          ${this.environment.config.consumer === 'server' ? 'await withWords();' : ''}`;
      },
    },
    // A page for each language, which fetches the shell's words beside the script, not after it.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return;
        const html = String(page.source);
        for (const tag of languages) {
          const id = `${PREFIX}${SHELL}/${tag}`;
          const catalog = Object.values(bundle).find((file) => file.type === 'chunk' && file.facadeModuleId === id);
          const preload = `<link rel="modulepreload" crossorigin href="./${catalog?.fileName}">`;
          const source = translatedHtml(html, tag, translator(tag)).replace('</head>', `${preload}</head>`);
          if (tag === 'en') page.source = source;
          else this.emitFile({ type: 'asset', fileName: `index.${tag}.html`, source });
        }
      },
    },
    hotUpdate({ file }) {
      if (!/\.(tsx?|po)$/.test(file)) return;
      areas = undefined;
      const { moduleGraph, hot } = this.environment;
      for (const [id, module] of moduleGraph.idToModuleMap) {
        if (id.startsWith(PREFIX)) moduleGraph.invalidateModule(module);
      }
      if (file.endsWith('.po')) hot.send({ type: 'full-reload' });
    },
  };
}

/** What a language calls itself. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(tag));
}
