import { type Refused, refuse } from '../game.ts';
import type { HostCommand } from './commands.ts';
import type { Step } from './effects.ts';
import { changeHouseRules, suggestNameIfDue } from './house-rules.ts';
import type { Matches } from './matches.ts';
import type { NextMatch } from './next-match.ts';
import type { Night } from './night.ts';
import type { Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import type { Awards, PlaylistItem, RoomRefusal } from './vocabulary.ts';

export interface RoomParts {
  seating: Seating;
  matches: Matches;
  night: Night;
  next: NextMatch;
}

/** Nothing, or what to add to the answer, means that it was done. */
export type Outcome =
  Refused<RoomRefusal> | { ok: true; player?: string; claim?: string; minutes?: number } | undefined;

export function runHostCommand(parts: RoomParts, command: HostCommand, step: Step, awards?: Awards): Outcome {
  const { seating, matches, night, next } = parts;
  switch (command.type) {
    case 'start':
      return matches.start(step);
    case 'configure':
    case 'prepare':
      return configure(parts, command, step);
    case 'playlist':
      return setPlaylist(parts, command.items, step);
    case 'discard':
      return night.discard(command.match, awards);
    case 'newNight':
      if (matches.running) return refuse('match-running');
      matches.returnToLobby();
      return void night.beginNext(matches.state.matchesPlayed);
    case 'house':
      return void changeHouseRules(seating, command, step.random);
    case 'botLevel': {
      const bots = seating.seated.filter(({ id, bot }) => bot !== null && id === (command.player ?? id));
      for (const seat of bots) seat.bot = command.level;
      return command.player !== undefined && bots.length === 0 ? refuse('unknown-player') : undefined;
    }
    case 'lobby':
      return matches.running ? refuse('match-running') : void matches.returnToLobby();
    case 'end':
    case 'next':
    case 'pause':
    case 'resume':
      return steerMatch(matches, command.type, step);
    case 'teams':
      if (matches.running) return refuse('match-running');
      return void seating.formTeams(command.count, next.game.seats.max, (id) => night.tallyOf(id).score);
    case 'lock':
      seating.state.locked = command.locked;
      return undefined;
    case 'keepHost':
      seating.state.keepHost = command.keep;
      return undefined;
    case 'addBot': {
      if (seating.isFull) return refuse('room-full');
      const bot = seating.addBot(command.level);
      matches.welcome(bot, step);
      return { ok: true, player: bot.id };
    }
    case 'remove':
    case 'readmit':
    case 'makeHost':
      return changeSeat(parts, command.type, seating.byId(command.player), step);
  }
}

function configure(
  { matches, next }: RoomParts,
  command: Extract<HostCommand, { options: object }>,
  step: Step,
): Outcome {
  if (command.type === 'configure' && matches.running) return refuse('match-running');
  const proposal = next.propose(command.game ?? next.game.id, command.options, step.versions, step.optionsRead[0]);
  if ('error' in proposal) return proposal;
  if (command.type === 'prepare') return void next.keep(proposal);
  if (proposal.game !== next.game) matches.returnToLobby();
  return void next.choose(proposal);
}

function setPlaylist({ next, night }: RoomParts, items: Omit<PlaylistItem, 'votes'>[], step: Step): Outcome {
  const checked = [];
  for (const [index, item] of items.entries()) {
    const chosen = next.propose(item.game, item.options, step.versions, step.optionsRead[index]);
    if ('error' in chosen) return chosen;
    checked.push({ ...item, game: chosen.game.id });
  }
  return void night.setPlaylist(checked);
}

function steerMatch(matches: Matches, type: 'end' | 'next' | 'pause' | 'resume', step: Step): Outcome {
  if (!matches.running) return refuse('no-match');
  if (type === 'end') return void matches.end(step);
  if (type === 'next') return matches.running.skip(step) ? undefined : refuse('not-yet');
  matches.state.paused = type === 'pause';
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
  if (type === 'readmit') {
    if (seating.isFull) return refuse('room-full');
    seating.sit(seat);
    return void suggestNameIfDue(seating, seat, step.random);
  }
  if (type === 'makeHost') return seat.bot ? refuse('unknown-player') : void seating.chooseHost(seat);
  if (seat.id === seating.awaitedTeacher && seating.hasRealNames) return refuse('not-host');
  // Nobody would be left to readmit a host who removed themselves.
  return void giveUpSeat(parts, seat, seat.id === seating.state.host ? 'left' : 'removed', step);
}

export function giveUpSeat(
  { seating, matches, night }: RoomParts,
  seat: Seat,
  status: 'left' | 'removed',
  step: Step,
): void {
  seating.unseat(seat, status);
  matches.release(seat, step);
  night.vote(seat.id, null);
}
