import { type Refused, refuse } from '../game.ts';
import type { HostCommand } from './commands.ts';
import type { Step } from './effects.ts';
import type { Evening } from './evening.ts';
import type { Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import type { RoomRefusal } from './vocabulary.ts';

export interface RoomParts {
  seating: Seating;
  evening: Evening;
}

/** Nothing, or what to add to the answer, means that it was done. */
export type Outcome = Refused<RoomRefusal> | { ok: true; player: string } | undefined;

export function runHostCommand(parts: RoomParts, command: HostCommand, step: Step): Outcome {
  const { seating, evening } = parts;
  switch (command.type) {
    case 'start':
      return evening.start(step);
    case 'configure':
      return evening.configure(command.game ?? evening.game.id, command.options);
    case 'lobby':
      return evening.running ? refuse('match-running') : void evening.returnToLobby();
    case 'end':
    case 'next':
    case 'pause':
    case 'resume':
      return steerMatch(evening, command.type, step);
    case 'teams':
      return evening.running ? refuse('match-running') : void seating.formTeams(command.count);
    case 'lock':
      seating.state.locked = command.locked;
      return undefined;
    case 'keepHost':
      seating.state.keepHost = command.keep;
      return undefined;
    case 'addBot': {
      if (seating.isFull) return refuse('room-full');
      const { id } = seating.addBot(command.level);
      evening.running?.welcome(id, true, step);
      return { ok: true, player: id };
    }
    case 'remove':
    case 'readmit':
    case 'makeHost':
      return changeSeat(parts, command.type, seating.byId(command.player), step);
  }
}

function steerMatch(evening: Evening, type: 'end' | 'next' | 'pause' | 'resume', step: Step): Outcome {
  const match = evening.running?.match;
  if (!match) return refuse('no-match');
  if (type === 'end') return void step.effects.redraw(match.end(step));
  if (type === 'next') return match.skip?.(step) ? void step.effects.redraw([]) : refuse('not-yet');
  evening.state.paused = type === 'pause';
  return undefined;
}

function changeSeat(
  parts: RoomParts,
  type: 'remove' | 'readmit' | 'makeHost',
  seat: Seat | undefined,
  step: Step,
): Outcome {
  const { seating } = parts;
  if (seat?.status !== (type === 'readmit' ? 'removed' : 'seated')) return refuse('unknown-player');
  if (type === 'readmit') return seating.isFull ? refuse('room-full') : void seating.sit(seat);
  if (type === 'makeHost') return seat.bot ? refuse('unknown-player') : void seating.makeHost(seat);
  // Nobody would be left to readmit a host who removed themselves.
  return void giveUpSeat(parts, seat, seat.id === seating.state.host ? 'left' : 'removed', step);
}

export function giveUpSeat({ seating, evening }: RoomParts, seat: Seat, status: 'left' | 'removed', step: Step): void {
  seating.unseat(seat, status);
  evening.running?.release(seat.id, step);
}
