import { type PlayerId, refuse } from '../game.ts';
import { watchNames } from './amendments.ts';
import { fitAnswers, recallAnswer, rememberAnswer } from './answer-memory.ts';
import { isHostCommand } from './commands.ts';
import type { Step } from './effects.ts';
import type { Entry } from './entry.ts';
import { type RoomParts, runHostCommand } from './host-commands.ts';
import type { Seat } from './seat.ts';
import { runSeatCommand } from './seat-commands.ts';
import type { Answer } from './vocabulary.ts';

/** A move or a command, from a seat that waits for its answer. */
export type Request = Extract<Entry, { id: string }>;

/** A request that comes again gets its first answer, and does nothing. */
export function answerRequest(parts: RoomParts, request: Request, step: Step, isFaulty: boolean): Answer {
  const { seating, night, matches } = parts;
  const seat = seating.byId(request.seat);
  if (request.by && !seat?.tokenHash?.startsWith(request.by)) return refuse('not-seated');
  const earlier = seat && recallAnswer(seat, request.id);
  if (earlier) return earlier;
  if (seat?.status !== 'seated') return refuse('not-seated');

  night.state.activeAt = step.at;
  // A host with no socket of their own may be running the room from a big screen.
  const { state } = seating;
  if (seat.id === state.host && state.hostMissedSince !== null) state.hostMissedSince = step.at;
  let answer: Answer;
  if (isFaulty) answer = refuse('internal-error');
  else if (request.type === 'move') answer = playMove(parts, seat.id, request.deal, request.move, step);
  else answer = runCommand(parts, seat, request, step);
  if (request.type === 'move') matches.check.noteAnswer(answer);
  const at = seat.bot ? undefined : step.at;
  if (answer.ok || answer.error !== 'rate-limited') rememberAnswer(seat, request.id, answer, at);
  fitAnswers(state.seats);
  return answer;
}

function playMove({ matches }: RoomParts, player: PlayerId, deal: number, move: unknown, step: Step): Answer {
  const { current, state } = matches;
  if (deal !== matches.deal) return refuse('stale-deal');
  if (!current) return refuse('not-yet');
  if (state.paused) return refuse('paused');
  return current.play(player, move, step);
}

function runCommand(parts: RoomParts, seat: Seat, request: Extract<Request, { type: 'command' }>, step: Step): Answer {
  const { command, isRude, awards } = request;
  const isHost = seat.id === parts.seating.state.host;
  if (isHostCommand(command) && !isHost) return refuse('not-host');
  const replacedNames = isHost ? watchNames(parts.seating, command, step.random) : undefined;
  const outcome = isHostCommand(command)
    ? runHostCommand(parts, command, step, awards)
    : runSeatCommand(parts, seat, command, step, isRude);
  if (replacedNames && outcome?.ok !== false) parts.matches.amend(replacedNames(), step);
  if (outcome?.ok !== false && command.type !== 'react') step.effects.roomChanged = true;
  return outcome ?? { ok: true };
}
