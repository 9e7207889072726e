import { type Ms, type PlayerId, refuse } from '@oscurilandia/core';
import { type Answer, check, isRoomCommandType, roomCommandSchema } from '@oscurilandia/core/room';
import { dealSchema, envelopeSchema } from '@oscurilandia/protocol';
import type { LiveRoom } from '../live/live-room.ts';
import { UNAVAILABLE } from '../live/tickets.ts';

/** Checks the shape of a command and sends it to the log. Whether it is allowed is for the room to say. */
export function submitCommand(
  room: LiveRoom,
  seat: PlayerId,
  message: unknown,
  roundTrip: Ms,
): Answer | Promise<Answer> {
  const envelope = check(envelopeSchema, message, 'bad-command');
  if (!envelope.ok) return envelope;
  if (!room.log.isCurrent) return UNAVAILABLE;
  const { id, type } = envelope.value;
  const earlier = room.log.room.answerGiven(seat, id);
  if (earlier) return earlier;

  if (isRoomCommandType(type)) {
    const command = check(roomCommandSchema, message, 'bad-command');
    return command.ok ? room.log.submit({ type: 'command', seat, id, command: command.value }) : command;
  }
  const { game, deal } = room.log.room;
  const target = check(dealSchema, message, 'bad-command');
  const move = check(game.command, withoutEnvelope(message), 'bad-command');
  if (!move.ok) return target.ok && target.value.deal !== deal ? refuse('stale-deal') : move;
  if (!target.ok) return target;
  return room.launch({ type: 'move', seat, id, deal: target.value.deal, move: move.value }, roundTrip);
}

function withoutEnvelope(message: unknown): object {
  const { id: _id, deal: _deal, ...move } = message as Record<string, unknown>;
  return move;
}
