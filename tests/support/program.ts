import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PATIENCE_MS = 30_000;

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Starts one of the repository's TypeScript programs, with no environment but the one given. */
export function startProgram(file: string, args: string[], env: Record<string, string> = {}): ChildProcess {
  return spawn(process.execPath, ['--import', 'tsx', file, ...args], { cwd: ROOT, env, timeout: PATIENCE_MS });
}

export async function endOf(child: ChildProcess): Promise<Ending> {
  const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { status, stdout, stderr };
}
