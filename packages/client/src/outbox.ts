import { type Ms, refuse } from '@oscurilandia/core';
import type { Answer } from '@oscurilandia/core/room';
import { MAX_MESSAGE_BYTES } from '@oscurilandia/protocol';
import { v4 as uuid } from 'uuid';

const RETRY_MS: Ms = 400;
/** Room for the event's name, its ack number and the command's id. */
const ENVELOPE_BYTES = 128;
/** A room knows a seat's last 64 ids. Running this far ahead of an unanswered command leaves its id among them. */
const WINDOW = 32;

/** Refusals that the server never sees. `expired` was not sent; `unanswered` was, and may have counted. */
export type OutboxRefusal = 'expired' | 'unanswered' | 'too-large';

export interface Post {
  isOpen(): boolean;
  /** Never settles if the line drops or stays silent, which says nothing of whether the command arrived. */
  ask(command: object): Promise<Answer>;
}

interface PendingCommand {
  number: number;
  message: { type: string };
  /** By the date, since a monotonic timer stops while a phone sleeps. */
  staleAt: number;
  stage: 'ready' | 'sent' | 'resting';
  /** What its sender is told if it goes stale now. */
  outcome: Answer;
  resolve(answer: Answer): void;
}

/** Sends each command until it is answered or too old, always under one id, so that it counts once. */
export class Outbox {
  readonly #post: Post;
  /** Random, since every tab of a seat draws ids from the same pool. */
  readonly #prefix = uuid().slice(0, 8);
  /** Oldest first. */
  readonly #commands = new Set<PendingCommand>();
  #count = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(post: Post) {
    this.#post = post;
  }

  async send(command: { type: string }, freshForMs: Ms): Promise<Answer> {
    if (new TextEncoder().encode(JSON.stringify(command)).length > MAX_MESSAGE_BYTES - ENVELOPE_BYTES) {
      return refuse('too-large');
    }
    const number = this.#count++;
    const message = { ...command, id: this.#prefix + number.toString(36) };
    const staleAt = Date.now() + freshForMs;
    return new Promise((resolve) => {
      this.#commands.add({ number, message, staleAt, stage: 'ready', outcome: refuse('expired'), resolve });
      this.flush();
    });
  }

  /**
   * Sends what can be sent, in the order it was written. The server may put one off and take the next, so only a run of
   * one type, such as throws, travels together. Any other waits for the answers before it.
   */
  flush(): void {
    let oldest: PendingCommand | undefined;
    let isHeldUp = !this.#post.isOpen();
    for (const pending of this.#commands) {
      if (pending.stage !== 'sent' && Date.now() >= pending.staleAt) {
        this.#settle(pending);
        continue;
      }
      oldest ??= pending;
      isHeldUp ||=
        pending.stage === 'resting' ||
        pending.number >= oldest.number + WINDOW ||
        pending.message.type !== oldest.message.type;
      if (pending.stage === 'ready' && !isHeldUp) void this.#send(pending);
      if (pending.stage !== 'sent') this.#retry ??= setTimeout(() => this.#endRest(), RETRY_MS);
    }
  }

  /** For when a line is given up: what was sent on it goes again on the next, ahead of anything newer. */
  recall(): void {
    for (const pending of this.#commands) {
      if (pending.stage === 'sent') Object.assign(pending, { stage: 'ready', outcome: refuse('unanswered') });
    }
  }

  /** For when the line will not come back. */
  abandon(): void {
    for (const pending of this.#commands) pending.staleAt = 0;
    this.flush();
  }

  async #send(pending: PendingCommand): Promise<void> {
    pending.stage = 'sent';
    const answer = await this.#post.ask(pending.message);
    pending.outcome = answer;
    if (!answer.ok && answer.error === 'unavailable') pending.stage = 'resting';
    else this.#settle(pending);
    this.flush();
  }

  #endRest(): void {
    this.#retry = undefined;
    for (const pending of this.#commands) if (pending.stage === 'resting') pending.stage = 'ready';
    this.flush();
  }

  #settle(pending: PendingCommand): void {
    this.#commands.delete(pending);
    pending.resolve(pending.outcome);
  }
}
