import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

/** The exit code after Ctrl+C. */
export const INTERRUPTED = 130;
const IS_WINDOWS = process.platform === 'win32';
const running = new Set<ChildProcessWithoutNullStreams>();

/** Runs a command line in a process group of its own, so that whatever it starts ends with it. */
export function startGroup(command: string): ChildProcessWithoutNullStreams {
  // Python would otherwise order a set differently in each run, and a seed would not repeat.
  const env = { PYTHONHASHSEED: '0', ...process.env };
  const leader = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true, env });
  if (running.size === 0) process.on('exit', killAll);
  running.add(leader);
  return leader.once('exit', () => killGroup(leader));
}

/** Acts once for each group, since the id of one that has ended may become someone else's. */
export function killGroup(leader: ChildProcessWithoutNullStreams): void {
  if (!running.delete(leader)) return;
  if (running.size === 0) process.off('exit', killAll);
  if (leader.pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-leader.pid, 'SIGKILL');
    else if (leader.exitCode === null) spawnSync('taskkill', ['/pid', `${leader.pid}`, '/t', '/f']);
  } catch {
    // Nothing was left of it.
  }
}

/** These signals would end the process without its `exit` event, and leave the groups running. */
export function onInterrupt(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(signal, stop);
}

function killAll(): void {
  for (const leader of running) killGroup(leader);
}
