import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';
import tsconfig from '../tsconfig.base.json' with { type: 'json' };

const root = fileURLToPath(new URL('..', import.meta.url));

/** The compiler's `paths` for Vite. An install from git has no workspace links, so packages are found this way. */
export const workspaceAliases: Alias[] = Object.entries(tsconfig.compilerOptions.paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: `${root}${target?.slice('./'.length).replace('*', '$1')}`,
}));
