import type { Limits } from './limits.ts';
import type { Node } from './live/node.ts';
import type { Metrics } from './metrics.ts';

/** What the routes and the sockets share. */
export interface Services {
  node: Node;
  limits: Limits;
  metrics: Metrics;
}
