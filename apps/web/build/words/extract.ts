import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { threadId } from 'node:worker_threads';
import type { PluginObj } from '@babel/core';

export const MACRO = '@lingui/core/macro';
/** Where the expanded macros find their area's catalog. */
export const AREA_MODULE = 'virtual:words';

export interface Message {
  id: string;
  message: string;
  context?: string;
  comment?: string;
}

interface Expanded {
  code: string;
  messages: Message[];
}

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/words/', import.meta.url));
const RECIPE = ['extract.ts', '../../package.json'].map((path) => readFileSync(new URL(path, import.meta.url))).join();

/** A source file with ids in the place of its words, and those words. Babel is slow, so the answer is kept on disk. */
export async function expand(file: string, source: string): Promise<Expanded> {
  const kept = CACHE + createHash('sha1').update(RECIPE).update(source).digest('hex');
  if (existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'));

  const [{ transformSync }, { default: macros }, { makeConfig }] = await Promise.all([
    import('@babel/core'),
    import('@lingui/babel-plugin-lingui-macro'),
    import('@lingui/conf'),
  ]);
  const runtimeConfigModule = { i18n: [AREA_MODULE, 'i18n'] as [string, string] };
  const linguiConfig = makeConfig({ locales: ['en'], runtimeConfigModule }, { skipValidation: true });
  const messages: Message[] = [];
  const result = transformSync(source, {
    filename: file,
    configFile: false,
    babelrc: false,
    browserslistConfigFile: false,
    retainLines: true,
    parserOpts: { plugins: file.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
    plugins: [[macros, { linguiConfig, extract: true }], liftMessages(messages)],
  });
  const expanded = { code: result?.code ?? source, messages };

  // Builds and tests run side by side, and none may read half a file.
  const draft = `${kept}.${process.pid}.${threadId}`;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(draft, JSON.stringify(expanded));
  renameSync(draft, kept);
  return expanded;
}

/** Takes the English out of each descriptor that a macro has left, in the same pass. */
function liftMessages(messages: Message[]): PluginObj {
  return {
    visitor: {
      ObjectExpression(path) {
        if (!path.node.leadingComments?.some(({ value }) => /^\W*i18n\W*$/.test(value))) return;
        if (!path.parentPath.isCallExpression() || !path.getFunctionParent()) {
          throw path.buildCodeFrameError('Words are known only once a language has loaded: write () => t`…`.');
        }
        const fields: Record<string, string> = {};
        for (const property of path.get('properties')) {
          if (!property.isObjectProperty() || property.node.key.type !== 'Identifier') continue;
          const { name } = property.node.key;
          if (name === 'values') continue;
          fields[name] = property.get('value').evaluate().value;
          if (name !== 'id') property.remove();
        }
        messages.push({ id: '', message: '', ...fields });
      },
    },
  };
}
