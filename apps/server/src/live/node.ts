import type { Game } from '@oscurilandia/core';
import type { NodeId } from '@oscurilandia/core/room';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Budgets } from '../limits.ts';
import type { RoomStore } from '../store/store.ts';
import type { FairQueue } from './fair-queue.ts';
import type { SharedTimers } from './shared-timers.ts';

/** One running server, as its rooms see it. */
export interface Node {
  /** New at every start, so that a restarted server is not taken to hold the old one's sockets. */
  id: NodeId;
  catalog: readonly [Game, ...Game[]];
  store: RoomStore;
  clock: Clock;
  timers: SharedTimers;
  queue: FairQueue;
  budgets: Budgets;
  logger: Logger;
}

/** For work that calls a game outside the log, such as a view or a bot. A bug there must not reach other rooms. */
export function contain(node: Node, room: string, work: () => void): void {
  try {
    work();
  } catch (err) {
    node.logger.error({ room, err }, 'A room failed');
  }
}
