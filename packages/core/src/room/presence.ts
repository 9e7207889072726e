import { refuse } from '../game.ts';
import { arrive } from './admission.ts';
import type { Step } from './effects.ts';
import type { Entry, NodeId } from './entry.ts';
import type { RoomParts } from './host-commands.ts';
import type { Request } from './requests.ts';
import type { Seat } from './seat.ts';
import type { Answer } from './vocabulary.ts';

type Parts = RoomParts & { spectators: Map<NodeId, number> };

const DONE: Answer = { ok: true };

/** What a node says of who is connected to it. A `tick` says only that time has passed. */
export function notePresence(parts: Parts, entry: Exclude<Entry, Request>, step: Step, isFaulty: boolean): Answer {
  if (entry.type === 'tick') return DONE;
  if (isFaulty) return refuse('internal-error');
  const { seating, night, spectators } = parts;
  step.effects.roomChanged = true;
  night.noteVisit(step.at);
  switch (entry.type) {
    case 'arrive':
      return arrive(parts, entry, step);
    case 'depart':
      depart(parts, seating.byId(entry.seat), entry.node, step);
      return DONE;
    case 'spectators':
      if (entry.count === 0) spectators.delete(entry.node);
      else spectators.set(entry.node, entry.count);
      return DONE;
    case 'node-gone':
      // The host may have been shut out by the same outage.
      seating.state.hostMissedSince = null;
      spectators.delete(entry.node);
      for (const seat of seating.seated) depart(parts, seat, entry.node, step);
      return DONE;
  }
}

function depart({ matches }: Parts, seat: Seat | undefined, node: NodeId, step: Step): void {
  if (!seat?.nodes.includes(node)) return;
  seat.nodes = seat.nodes.filter((other) => other !== node);
  if (seat.nodes.length === 0) matches.running?.attend(seat.id, false, step);
}
