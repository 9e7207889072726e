// Succeeds if `dist` is newer than all that goes into it. Installing builds, so a first start need not build again.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['apps', 'packages', 'scripts', 'package.json', 'pnpm-lock.yaml'];

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A folder's own time shows that a file was removed from it. */
function lastChangeIn(path: string): number {
  const names = statSync(path).isDirectory() ? readdirSync(path).filter((name) => name !== 'node_modules') : [];
  return Math.max(changedAt(path), ...names.map((name) => lastChangeIn(join(path, name))));
}

// The server is written first, and the licences only once the page has been built too.
const [begunAt, finishedAt] = [changedAt('dist/oscurilandia.js'), changedAt('dist/licences.txt')];
process.exitCode = finishedAt >= begunAt && SOURCES.every((source) => lastChangeIn(source) < begunAt) ? 0 : 1;
