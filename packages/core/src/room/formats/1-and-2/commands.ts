import { refuse } from '../../../game.ts';
import { check } from '../../check.ts';
import { rulesFor } from '../../rules.ts';
import type { Matches } from './matches.ts';
import { BOT_NAMES, cleanName, isSuggested } from './names.ts';
import { isPresent } from './seating.ts';
import type { Answer, Awards, HostCommand, Request, Seat, SeatCommand, Step } from './stored.ts';

const SEAT_COMMANDS = ['rename', 'pick', 'setTeam', 'loadout', 'react', 'figure', 'vote', 'handover', 'leave'];
const CLAIM_LETTERS = [...'abcdefghjkmnpqrstuvwxyz23456789'];
const CLAIM_MS = 300_000;
const REACTION_GAP_MS = 600;

const isSeatCommand = (command: HostCommand | SeatCommand): command is SeatCommand =>
  SEAT_COMMANDS.includes(command.type);

export function answerTo(matches: Matches, sender: Seat, request: Request, step: Step): Answer {
  if (request.type === 'move') {
    if (request.deal !== matches.deal) return refuse('stale-deal');
    if (!matches.current) return refuse('not-yet');
    return matches.state.paused ? refuse('paused') : matches.current.play(sender.id, request.move, step);
  }
  const { command, isRude, awards } = request;
  if (isSeatCommand(command)) return runSeatCommand(matches, sender, command, step, isRude) ?? { ok: true };
  if (sender.id !== matches.saved.seating.host) return refuse('not-host');
  return runHostCommand(matches, command, step, awards) ?? { ok: true };
}

function runHostCommand(matches: Matches, command: HostCommand, step: Step, awards?: Awards): Answer | undefined {
  const { seating, running, state } = matches;
  const { night, next } = matches.saved;
  if (running && ['configure', 'newNight', 'lobby', 'teams'].includes(command.type)) return refuse('match-running');
  if (!running && ['end', 'next', 'pause', 'resume'].includes(command.type)) return refuse('no-match');
  switch (command.type) {
    case 'start':
      return matches.start(step);
    case 'configure':
    case 'prepare': {
      const proposal = matches.propose(command.game ?? next.game, command.options, step);
      if ('error' in proposal) return proposal;
      const { game, ...choices } = proposal;
      next.choices[game] = choices;
      if (command.type === 'prepare' || game === next.game) return;
      next.game = game;
      return void matches.returnToLobby();
    }
    case 'playlist': {
      const checked = [];
      for (const item of command.items) {
        const proposal = matches.propose(item.game, item.options, step);
        if ('error' in proposal) return proposal;
        checked.push({ ...item, game: proposal.game });
      }
      return void matches.setPlaylist(checked);
    }
    case 'discard':
      if (!awards) return refuse('no-match', { reason: 'match: This room has finished no such match' });
      if (night.discarded.includes(command.match)) return;
      night.discarded.push(command.match);
      if (awards.night === night.number) matches.award(awards, -1);
      return;
    case 'newNight':
      matches.returnToLobby();
      for (const seat of seating.state.seats) Object.assign(seat, { total: 0, wins: 0 });
      if (state.matchesPlayed > night.earlierMatches) night.number++;
      Object.assign(night, { earlierMatches: state.matchesPlayed, idleSince: null });
      return void matches.setPlaylist(night.playlist.map((item) => ({ ...item, isPlayed: false })));
    case 'house': {
      const { type: _type, ...changes } = command;
      Object.assign(seating.state.house, changes);
      for (const seat of seating.seated) seating.suggestNameIfDue(seat, step);
      return;
    }
    case 'botLevel': {
      const bots = seating.seated.filter(({ id, bot }) => bot !== null && id === (command.player ?? id));
      for (const seat of bots) seat.bot = command.level;
      return command.player !== undefined && bots.length === 0 ? refuse('unknown-player') : undefined;
    }
    case 'lobby':
      return void matches.returnToLobby();
    case 'end':
      running?.end(step);
      return void matches.settle(step, true);
    case 'next':
      return running?.skip(step) ? undefined : refuse('not-yet');
    case 'pause':
    case 'resume':
      state.paused = command.type === 'pause';
      return;
    case 'teams':
      return void seating.formTeams(command.count, matches.nextGame.seats.max, step);
    case 'lock':
      seating.state.locked = command.locked;
      return;
    case 'keepHost':
      seating.state.keepHost = command.keep;
      return;
    case 'addBot': {
      if (seating.isFull) return refuse('room-full');
      const taken = seating.seated.map(({ name }) => name);
      const bot = seating.issue(null, command.level, BOT_NAMES.find((name) => !taken.includes(name)) ?? 'Huevín');
      seating.sit(bot, step);
      matches.welcome(bot, step);
      return { ok: true, player: bot.id };
    }
    case 'remove':
    case 'readmit':
    case 'makeHost': {
      const seat = seating.byId(command.player);
      if (seat?.status !== (command.type === 'readmit' ? 'removed' : 'seated')) return refuse('unknown-player');
      if (command.type === 'makeHost') return seat.bot ? refuse('unknown-player') : void seating.makeHost(seat, step);
      const status = seat.id === seating.state.host ? 'left' : 'removed';
      if (command.type === 'remove') return void matches.giveUpSeat(seat, status, step);
      if (seating.isFull) return refuse('room-full');
      seating.sit(seat, step);
      return void seating.suggestNameIfDue(seat, step);
    }
  }
}

function runSeatCommand(
  matches: Matches,
  sender: Seat,
  command: SeatCommand,
  step: Step,
  isRude?: boolean,
): Answer | undefined {
  const { seating, running, nextGame } = matches;
  const { house, host, teams } = seating.state;
  const isHost = sender.id === host;
  const seat = seating.byId(command.player ?? sender.id);
  if (seat !== sender && !isHost) return refuse('not-host');
  if (seat?.status !== 'seated') return refuse('unknown-player');
  switch (command.type) {
    case 'rename': {
      const name = cleanName(command.name);
      if (!name) return refuse('bad-name');
      if (isRude && house.names !== 'any') return refuse('rude-name');
      if (!isHost && (house.freezeNames || seat.isNameFixed)) return refuse('name-fixed');
      if (!isHost && house.names === 'suggested' && !isSuggested(name)) return refuse('name-not-suggested');
      if (!step.isFormat1) seat.isNameFixed = seat !== sender;
      return void seating.rename(seat, name);
    }
    case 'handover': {
      if (seat.bot) return refuse('unknown-player');
      const secret = Array.from({ length: 20 }, () => step.random.pick(CLAIM_LETTERS)).join('');
      seat.claim = { secret, expiresAt: step.at + CLAIM_MS };
      return { ok: true, claim: secret };
    }
    case 'vote':
      if (running) return refuse('match-running');
      if (command.item !== null && matches.saved.night.playlist[command.item]?.isPlayed !== false) {
        return refuse('bad-command', { reason: 'item: The playlist has no such match to come' });
      }
      return void matches.vote(seat, command.item);
    case 'pick':
      seat.sitsOut = !command.plays;
      seat.pickOrder = command.plays && isHost ? Math.max(...seating.seated.map(({ pickOrder }) => pickOrder)) + 1 : 0;
      if (command.plays && isPresent(seat)) matches.welcome(seat, step);
      return;
    case 'setTeam':
      if (command.team >= teams) return refuse('bad-command', { reason: 'team: There is no such team' });
      if (running && (!isHost || (running.game.teams === 'allies' && running.has(seat.id)))) {
        return refuse('match-running');
      }
      seat.team = command.team;
      return;
    case 'loadout': {
      const loadout = check(rulesFor(nextGame, step.versions).loadout, command.loadout, 'bad-options');
      if (!loadout.ok) return loadout;
      seat.loadouts[nextGame.id] = loadout.value;
      return;
    }
    case 'figure':
      seat.figure = { skin: command.skin, hair: command.hair, hairColour: command.hairColour, hat: command.hat };
      return;
    case 'react':
      if (!house.reactions) return refuse('reactions-off');
      if (command.at !== undefined && seating.byId(command.at)?.status !== 'seated') return refuse('unknown-player');
      if (step.at < seat.reactedAt + REACTION_GAP_MS) return refuse('rate-limited');
      seat.reactedAt = step.at;
      return;
    case 'leave':
      return void matches.giveUpSeat(seat, 'left', step);
  }
}
