import { refuse } from '@oscurilandia/core';
import { type Answer, check, isRoomCommandType, roomCommandSchema } from '@oscurilandia/core/room';
import { dealSchema, envelopeSchema } from '@oscurilandia/protocol';
import type { Move } from '../live/flights.ts';
import type { Command } from '../live/live-room.ts';
import { UNAVAILABLE } from '../live/pending-entries.ts';
import type { RoomLog } from '../live/room-log.ts';
import { isRude } from './rude-names.ts';
import type { SocketVisitor } from './socket-visitor.ts';

const TOKEN_MARK_LENGTH = 6;

/** A command's entry if it has the right shape and is new, or else its answer. The room says whether it is allowed. */
export function requestFrom(visitor: SocketVisitor, message: unknown, log: RoomLog): Command | Move | Answer {
  const { screen } = visitor;
  const tokenHash = screen?.tokenHash ?? visitor.tokenHash;
  const seat = screen ? log.room.seatOf(screen.tokenHash) : visitor.seat;
  if (!seat || !tokenHash) return refuse('not-seated');
  const envelope = check(envelopeSchema, message, 'bad-command');
  if (!envelope.ok) return envelope;
  if (!log.isCurrent) return UNAVAILABLE;
  const { id, type } = envelope.value;
  if (screen && type === 'screen') {
    screen.isOn = true;
    return { ok: true, player: seat } as Answer;
  }
  if (screen && !(screen.isOn && isRoomCommandType(type))) return refuse('not-seated');
  const earlier = log.room.answerGiven(seat, id);
  if (earlier) return earlier;

  const by = tokenHash.slice(0, TOKEN_MARK_LENGTH);
  if (isRoomCommandType(type)) {
    const command = check(roomCommandSchema, message, 'bad-command');
    if (!command.ok) return command;
    const judged = command.value.type === 'rename' && { isRude: isRude(command.value.name) };
    return { type: 'command', seat, by, id, command: command.value, ...judged };
  }
  const { game, deal } = log.room;
  const target = check(dealSchema, message, 'bad-command');
  const move = check(game.command, withoutEnvelope(message), 'bad-command');
  if (!move.ok) return target.ok && target.value.deal !== deal ? refuse('stale-deal') : move;
  return target.ok ? { type: 'move', seat, by, id, deal: target.value.deal, move: move.value } : target;
}

function withoutEnvelope(message: unknown): object {
  const { id: _id, deal: _deal, ...move } = message as Record<string, unknown>;
  return move;
}
