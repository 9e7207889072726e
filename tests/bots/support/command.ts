import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { endOf } from '../../support/program.ts';
import { temporaryFolder } from '../../support/scope.ts';
import { BUILT_SERVER } from '../../support/server-process.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const PUZZLE = ['--options', '{"mode":"puzzle"}'];
export const JS_STARTER = 'node examples/starters/bot.mjs';

/** The built command, in a process group of its own, as in a terminal. */
export function oscurilandia(...args) {
  return spawn(process.execPath, [BUILT_SERVER, ...args], { cwd: ROOT, detached: true, timeout: 55_000 });
}

/** Its JSON, and what it told the authors. */
export async function arena(...args) {
  const { status, stdout, stderr } = await endOf(
    oscurilandia('arena', '--json', '--seed', '7', '--jobs', '1', ...args),
  );
  if (status !== 0) throw new Error(stderr);
  return { ...JSON.parse(stdout), stderr };
}

export function saved(scope, name, source) {
  const file = join(temporaryFolder(scope), name);
  writeFileSync(file, source);
  return file;
}

/** One that was killed but not yet reaped does not count. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
