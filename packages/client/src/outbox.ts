import { type Ms, refuse } from '@oscurilandia/core';
import type { Answer } from '@oscurilandia/core/room';
import { MAX_MESSAGE_BYTES } from '@oscurilandia/protocol';
import { v4 as uuid } from 'uuid';

const RETRY_MS: Ms = 400;
/** Room for the event's name, its ack number and the command's id. */
const ENVELOPE_BYTES = 128;

/** Refusals that the server never sees. `expired` was not sent; `unanswered` was, and may have counted. */
export type OutboxRefusal = 'expired' | 'unanswered' | 'too-large';

export interface Line {
  isOpen(): boolean;
  /** Rejects if the line drops or stays silent, which says nothing of whether the command arrived. */
  ask(command: object): Promise<Answer>;
}

/** Sends each command until it is answered or too old, always under one id, so that it counts once. */
export class Outbox {
  readonly #line: Line;
  /** Random, since every tab of a seat draws ids from the same pool. */
  readonly #prefix = uuid().slice(0, 8);
  #count = 0;

  constructor(line: Line) {
    this.#line = line;
  }

  async send(command: object, freshForMs: Ms): Promise<Answer> {
    if (new TextEncoder().encode(JSON.stringify(command)).length > MAX_MESSAGE_BYTES - ENVELOPE_BYTES) {
      return refuse('too-large');
    }
    const message = { ...command, id: this.#prefix + (this.#count++).toString(36) };
    // The date, since a monotonic timer stops while a phone sleeps.
    const staleAt = Date.now() + freshForMs;
    let outcome: Answer = refuse('expired');
    while (Date.now() < staleAt) {
      if (this.#line.isOpen()) {
        outcome = await this.#line.ask(message).catch(() => refuse('unanswered'));
        if (outcome.ok || !['unanswered', 'unavailable'].includes(outcome.error)) break;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return outcome;
  }
}
