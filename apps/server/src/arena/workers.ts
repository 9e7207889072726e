import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Game } from '@oscurilandia/core';
import type { Fault } from '../programs/fault.ts';
import { onInterrupt } from '../programs/process-group.ts';
import type { Contest } from './contest.ts';
import type { Series } from './schedule.ts';
import { type Outcome, playSeries } from './series.ts';

export const WORKER_COMMAND = 'arena-worker';

type Order = { contest: Contest; series: Series } | { withdraw: number; fault: Fault };
type Report = Outcome | 'ready';

/**
 * Copies of this program, each playing one series after another. They are processes and not threads so that each
 * outlives the arena, however that ends, just long enough to kill the programs that it started.
 */
export class Workers {
  readonly #children: ChildProcess[];

  constructor(count: number) {
    const start = (): ChildProcess =>
      fork(process.argv[1] as string, [WORKER_COMMAND], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    this.#children = Array.from({ length: count }, start);
  }

  /** Resolves once all have ended, which is early after `stop`. */
  async play(contest: Contest, schedule: Series[], onOutcome: (outcome: Outcome) => void): Promise<void> {
    const waiting = schedule.values();
    await Promise.all(
      this.#children.map(async (child) => {
        child.on('message', (report: Report) => {
          if (report !== 'ready') return onOutcome(report);
          const { value: series } = waiting.next();
          if (series) tell(child, { contest, series });
          else if (child.connected) child.disconnect();
        });
        const [code] = await once(child, 'exit');
        if (code !== 0) this.stop();
      }),
    );
  }

  withdraw(bot: number, fault: Fault): void {
    for (const child of this.#children) tell(child, { withdraw: bot, fault });
  }

  stop(): void {
    for (const child of this.#children) if (child.connected) child.disconnect();
  }
}

/** A worker that has gone is noticed by its exit. */
function tell(child: ChildProcess, order: Order): void {
  child.send(order, () => {});
}

/** The other side of `Workers`. */
export function work(catalog: readonly Game[]): void {
  const withdrawn = new Map<number, Fault>();
  const report = (message: Report): void => void process.send?.(message, () => {});
  onInterrupt(() => process.exit(1));
  process.on('disconnect', () => process.exit());
  process.on('message', async (order: Order) => {
    if ('withdraw' in order) return void withdrawn.set(order.withdraw, order.fault);
    const game = catalog.find(({ id }) => id === order.contest.game) as Game;
    for await (const outcome of playSeries(game, order.contest, order.series, withdrawn)) {
      report(outcome);
      // Built-in bots never wait, and a signal needs a pause to be heard.
      await nextTurn();
    }
    report('ready');
  });
  report('ready');
}
