import { refuse } from '@oscurilandia/core';
import type { Answer } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { MAX_UNSENT_MESSAGES } from '../limits.ts';
import type { LiveRoom } from '../live/live-room.ts';
import { contain } from '../live/node.ts';
import { UNAVAILABLE } from '../live/tickets.ts';
import type { Services } from '../services.ts';
import type { Visit } from './admission.ts';
import { submitCommand } from './commands.ts';
import { RoundTrip } from './round-trip.ts';
import type { SocketVisitor } from './socket-visitor.ts';

type Reply = (answer: Answer | State) => void;

/** Answers one admitted socket's messages. */
export class SocketHandler {
  readonly #room: LiveRoom;
  readonly #visitor: SocketVisitor;
  readonly #services: Services;
  readonly #roundTrip: RoundTrip;
  /** A seat's tabs share one allowance. */
  readonly #sender: string;
  #wasBehind = false;

  constructor({ room, visitor }: Visit, services: Services) {
    const { socket, seat } = visitor;
    this.#room = room;
    this.#visitor = visitor;
    this.#services = services;
    this.#roundTrip = new RoundTrip(socket, services.node.clock);
    this.#sender = seat === null ? socket.id : `${room.log.code}/${seat}`;
  }

  start(): void {
    const { socket } = this.#visitor;
    socket.on('command', (...received) => this.#handle(received, (reply) => this.#command(received[0], reply)));
    socket.on('sync', (...received) => this.#handle(received, (reply) => this.#sync(reply)));
    contain(this.#services.node, this.#room.log.code, () => this.#room.welcome(this.#visitor));
    this.tend();
  }

  /** Called every few seconds. */
  tend(): void {
    const { socket, seat } = this.#visitor;
    // socket.io has no backpressure: what a client does not read stays in this process.
    const isBehind = (socket.conn as unknown as { writeBuffer: unknown[] }).writeBuffer.length > MAX_UNSENT_MESSAGES;
    // Twice running, since a burst of answers queues up for a moment on a healthy line too.
    if (isBehind && this.#wasBehind) {
      this.#services.metrics.countSlowReader();
      socket.conn.close(true);
    } else if (seat !== null) this.#roundTrip.probeIfDue();
    this.#wasBehind = isBehind;
  }

  /** A client may leave out the ack, and an error that escaped a handler would end the process. */
  #handle(received: unknown[], handler: (reply: Reply) => Promise<void>): void {
    const ack = received.at(-1);
    const reply: Reply = typeof ack === 'function' ? (ack as Reply) : () => {};
    handler(reply).catch((err: unknown) => {
      this.#services.node.logger.error({ room: this.#room.log.code, err }, 'A message could not be handled');
      reply(refuse('internal-error'));
    });
  }

  async #command(message: unknown, reply: Reply): Promise<void> {
    const { seat } = this.#visitor;
    const { limits, metrics } = this.#services;
    let answer: Answer;
    if (!(await limits.allowsCommand(this.#sender))) answer = refuse('rate-limited');
    else if (seat === null) answer = refuse('not-seated');
    else answer = await submitCommand(this.#room, seat, message, this.#roundTrip.ms);
    metrics.countAnswer(answer);
    reply(answer);
  }

  async #sync(reply: Reply): Promise<void> {
    const isAllowed = await this.#services.limits.allowsSync(this.#sender);
    // Read and sent in one go, so that no update comes between the two.
    reply(isAllowed ? (this.#room.stateFor(this.#visitor) ?? UNAVAILABLE) : refuse('rate-limited'));
  }
}
