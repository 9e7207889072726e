import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The release that today's server must cost no more than. */
export const RELEASE = '35e8bee';

/** Builds it from git history. The folder is kept, since its SQLite takes minutes to compile. */
export function releasedServer(): string {
  const folder = join(tmpdir(), `oscurilandia-${RELEASE}`);
  const server = join(folder, 'dist', 'oscurilandia.js');
  if (existsSync(server)) return server;
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASE], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
  });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  // Installing ends with the build.
  execFileSync('corepack', ['pnpm', 'install', '--frozen-lockfile'], {
    cwd: folder,
    stdio: 'inherit',
    env: { ...process.env, npm_config_build_from_source: 'true' },
  });
  return server;
}
