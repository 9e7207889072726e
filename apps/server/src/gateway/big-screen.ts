import { refuse } from '@oscurilandia/core';
import { type Answer, check, isRoomCommandType } from '@oscurilandia/core/room';
import { envelopeSchema } from '@oscurilandia/protocol';
import type { LiveRoom } from '../live/live-room.ts';
import { submitCommand } from './commands.ts';

/**
 * A spectator's commands. One whose token holds a seat may ask to be that seat's big screen, and then runs the room
 * as the seat could. It still sees only what spectators see, and makes no moves.
 */
export class BigScreen {
  readonly #room: LiveRoom;
  readonly #tokenHash: string | null;
  #hasAsked = false;

  constructor(room: LiveRoom, tokenHash: string | null) {
    this.#room = room;
    this.#tokenHash = tokenHash;
  }

  command(message: unknown): Answer<{ player?: string }> | Promise<Answer> {
    // Looked up each time, since a seat can move to another token.
    const player = this.#tokenHash === null ? undefined : this.#room.log.room.seatOf(this.#tokenHash);
    const envelope = check(envelopeSchema, message, 'bad-command');
    if (player === undefined || !envelope.ok) return refuse('not-seated');
    const { type } = envelope.value;
    if (type === 'screen') {
      this.#hasAsked = true;
      return { ok: true, player };
    }
    return this.#hasAsked && isRoomCommandType(type)
      ? submitCommand(this.#room, player, message, 0)
      : refuse('not-seated');
  }
}
