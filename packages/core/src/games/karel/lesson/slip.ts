import { runProgram } from '../language/run.ts';
import { rocksLeft, type World } from '../world.ts';
import type { Slip } from './marks.ts';

/** What is most worth telling a teacher of a whole program: what stopped it, or else the first command that failed. */
export function slipIn(source: string, from: World): Slip | null {
  let failure: Slip | undefined;
  const run = runProgram(source, from, [], ({ at, printed }) => {
    if (typeof printed !== 'object' || printed.code === 'information' || printed.code === 'output-cut') return;
    const hasStopped = printed.code === 'fell-in-trap' || 'limit' in printed;
    if (!failure || hasStopped) failure = { kind: 'run', line: at.line, ...printed } as Slip;
  });
  if (!run.ok) return run.error === 'bad-program' ? { kind: 'syntax', ...run.detail } : null;
  if (run.world.status === 'won') return null;
  if (run.steps === 0) return { kind: 'empty', code: 'nothing-to-run' };
  const rocks = rocksLeft(run.world);
  return failure ?? (rocks > 0 ? { kind: 'route', code: 'rocks-left', rocks } : null);
}
