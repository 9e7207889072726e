import { type Ms, refuse } from '../game.ts';
import { issueClaim } from './admission.ts';
import { check } from './check.ts';
import type { SeatCommand } from './commands.ts';
import type { Step } from './effects.ts';
import { giveUpSeat, type Outcome, type RoomParts } from './host-commands.ts';
import { rename } from './house-rules.ts';
import type { MatchRunner } from './match-runner.ts';
import { hidesRealNameFrom, setRealName } from './real-names.ts';
import { rulesFor } from './rules.ts';
import { isPresent, type Seat } from './seat.ts';
import { isClass } from './vocabulary.ts';

const REACTION_GAP_MS: Ms = 600;

export function runSeatCommand(
  parts: RoomParts,
  sender: Seat,
  command: SeatCommand,
  step: Step,
  isRude = false,
): Outcome {
  const { seating, matches, next } = parts;
  const isHost = sender.id === seating.state.host;
  const seat = 'player' in command && command.player !== undefined ? seating.byId(command.player) : sender;
  if (seat !== sender && !isHost) return refuse('not-host');
  // The name of someone who has gone is still on their results.
  if (!seat || (seat.status !== 'seated' && command.type !== 'rename')) return refuse('unknown-player');

  switch (command.type) {
    case 'rename':
      return rename(seating, sender, seat, { name: command.name, isRude });
    case 'realName':
      return seat === sender || sender.id === seating.state.teacher
        ? setRealName(seat, command.name)
        : refuse('not-host');
    case 'handover':
      if (hidesRealNameFrom(seating, seat, sender)) return refuse('not-host');
      return seat.bot ? refuse('unknown-player') : issueClaim(parts, seat, sender, step);
    case 'vote':
      return matches.running ? refuse('match-running') : parts.night.vote(seat.id, command.item);
    case 'pick':
      seating.pick(seat, command.plays);
      // Who gets one of too few places is the host's choice.
      if (!isHost) seat.pickOrder = 0;
      if (command.plays && isPresent(seat)) matches.welcome(seat, step);
      return undefined;
    case 'setTeam':
      if (command.team >= seating.state.teams) return refuse('bad-command', { reason: 'team: There is no such team' });
      if (!isHost && isClass(seating.state.house)) return refuse('not-host');
      if (matches.running && (!isHost || isAlly(matches.running, seat))) return refuse('match-running');
      seat.team = command.team;
      return undefined;
    case 'loadout': {
      const loadout = check(rulesFor(next.game, step.versions).loadout, command.loadout, 'bad-options');
      if (!loadout.ok) return loadout;
      seat.loadouts[next.game.id] = loadout.value;
      return undefined;
    }
    case 'figure': {
      const { skin, hair, hairColour, hat } = command;
      seat.figure = { skin, hair, hairColour, hat };
      return undefined;
    }
    case 'react': {
      const { reaction, at } = command;
      if (!seating.state.house.reactions) return refuse('reactions-off');
      if (at !== undefined && seating.byId(at)?.status !== 'seated') return refuse('unknown-player');
      if (step.at < seat.reactedAt + REACTION_GAP_MS) return refuse('rate-limited');
      seat.reactedAt = step.at;
      return void step.effects.reactions.push(at === undefined ? [seat.id, reaction] : [seat.id, reaction, at]);
    }
    case 'leave':
      return void giveUpSeat(parts, seat, 'left', step);
  }
}

/** The match itself holds an ally's team. */
function isAlly(runner: MatchRunner, { id }: Seat): boolean {
  return runner.game.teams === 'allies' && runner.has(id);
}
