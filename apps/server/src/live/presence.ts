import type { Entry, NodeId, Room } from '@oscurilandia/core/room';
import type { Visitor } from './visitor.ts';

/**
 * The entries that would make the room agree with this node's connections. Comparing the two, rather than logging
 * each disconnect, also mends what an outage, a race between tabs or a false report of this node's death has left.
 */
export function presenceCorrections(room: Room, node: NodeId, visitors: ReadonlySet<Visitor>): Entry[] {
  const here = [...visitors];
  const tokensHere = new Set(here.map(({ tokenHash }) => tokenHash));
  const tokensLetIn = new Set(here.map(({ seat, tokenHash }) => seat && tokenHash));
  const corrections = room.connections().flatMap(({ id, tokenHash, name, nodes }): Entry[] => {
    if (nodes.includes(node)) return tokensHere.has(tokenHash) ? [] : [{ type: 'depart', node, seat: id }];
    return tokensLetIn.has(tokenHash) ? [{ type: 'arrive', node, tokenHash, name }] : [];
  });
  const count = here.filter(({ entrance }) => entrance !== 'seat').length;
  if (count !== (room.spectators.get(node) ?? 0)) corrections.push({ type: 'spectators', node, count });
  return corrections;
}
