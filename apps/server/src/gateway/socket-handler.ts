import { type Ms, refuse } from '@oscurilandia/core';
import type { Answer } from '@oscurilandia/core/room';
import { Holding, type Spender } from '../budget.ts';
import type { LiveRoom } from '../live/live-room.ts';
import { RATE_LIMITED, UNAVAILABLE } from '../live/pending-entries.ts';
import type { Services } from '../services.ts';
import type { Admitted } from './admission.ts';
import { requestFrom } from './commands.ts';
import type { SocketVisitor } from './socket-visitor.ts';
import type { WireListener } from './wire.ts';

/** A client that does not read is dropped, and gets a fresh state when it comes back. */
const MAX_UNSENT_MESSAGES = 500;
/** A client with this much still to read is sent no further state. */
const BEHIND_BYTES = 1_000_000;
const MAX_WAITING_SYNCS = 20_000;
/** What a command costs besides its own text. */
const COMMAND_OVERHEAD_BYTES = 150;

type Ack = (answer: unknown) => void;

/** Answers one admitted socket's messages, within its budgets. */
export class SocketHandler implements WireListener {
  readonly #room: LiveRoom;
  readonly #visitor: SocketVisitor;
  readonly #services: Services;
  readonly #spender: Spender;
  readonly #unsent: Holding;
  #wasBehind = false;

  constructor({ room, visitor }: Admitted, services: Services) {
    const { socket, seat, address } = visitor;
    const { code } = room.log;
    this.#room = room;
    this.#visitor = visitor;
    this.#services = services;
    this.#spender = { seat: seat === null ? socket.id : `${code}/${seat}`, room: code, address };
    this.#unsent = new Holding(services.node.budgets.unsentBytes, this.#spender);
  }

  start(): void {
    const { socket } = this.#visitor;
    socket.data.wire.listener = this;
    socket.on('command', (...received) => this.#command(received[0], ackIn(received)));
    socket.on('sync', (...received) => this.#sync(ackIn(received)));
    socket.on('pulse', (...received) => ackIn(received)(this.#matchTime()));
    this.#room.welcome(this.#visitor);
    this.tend();
  }

  /** Called every few seconds. */
  tend(): void {
    const { socket, seat, roundTrip } = this.#visitor;
    const { messagesBehind, unsentBytes } = socket.data.wire;
    const isBehind = messagesBehind > MAX_UNSENT_MESSAGES;
    this.#unsent.set(unsentBytes);
    // Twice running, since a burst of answers queues up for a moment on a healthy line too.
    if (isBehind && this.#wasBehind) this.#dropSlowReader();
    else if (seat !== null) roundTrip.probeIfDue();
    this.#wasBehind = isBehind;
  }

  #matchTime(): Ms | null {
    const { log } = this.#room;
    return log.isCurrent ? log.room.matchTime(log.partition.now()) : null;
  }

  /** What is still unsent would be held at nobody's cost. */
  stop(): void {
    const { wire } = this.#visitor.socket.data;
    this.#unsent.set(0);
    if (wire.unsentBytes > 0) wire.cut();
  }

  backedUp(): void {
    const { socket } = this.#visitor;
    if (!socket.connected) return;
    this.#unsent.set(socket.data.wire.unsentBytes);
    if (this.#services.node.budgets.unsentBytes.isExceeded(this.#spender)) this.#dropSlowReader();
  }

  paused(resume: () => void): void {
    this.#services.node.queue.grantSlice(this.#room.requests, resume);
  }

  #dropSlowReader(): void {
    this.#services.metrics.countSlowReader();
    this.#visitor.socket.data.wire.cut();
  }

  /** Nothing here may hold on to the message, which can be large with fields that nobody reads. */
  #command(message: unknown, ack: Ack): void {
    const { node, metrics } = this.#services;
    const { commands, commandBytes, loadedRoomBytes } = node.budgets;
    const spender = this.#spender;
    const reply = (answer: Answer): void => {
      metrics.countAnswer(answer);
      ack(answer);
    };
    try {
      const request = commands.take(spender) ? requestFrom(this.#visitor, message, this.#room.log) : RATE_LIMITED;
      if ('ok' in request) reply(request);
      else if (
        loadedRoomBytes.isExceeded(spender) ||
        !commandBytes.take(spender, JSON.stringify(request).length + COMMAND_OVERHEAD_BYTES)
      ) {
        reply(RATE_LIMITED);
      } else {
        this.#room.noteSender(request.seat, spender.address);
        if (request.type === 'move') this.#room.launch(request, this.#visitor.roundTrip.ms, reply);
        else this.#room.command(request, spender.address, reply);
      }
    } catch (err) {
      reply(this.#failure(err));
    }
  }

  #sync(ack: Ack): void {
    const { queue, budgets } = this.#services.node;
    const { requests } = this.#room;
    const isAllowed = budgets.syncs.take(this.#spender) && requests.jobs.length < MAX_WAITING_SYNCS;
    if (isAllowed) queue.run(requests, () => this.#answerSync(ack));
    else ack(RATE_LIMITED);
  }

  /** Read and sent in one go, so that no update comes between the two. */
  #answerSync(ack: Ack): void {
    const { syncBytes } = this.#services.node.budgets;
    const { connected, data } = this.#visitor.socket;
    const { bytesSent, unsentBytes } = data.wire;
    if (!connected) return;
    try {
      const isAllowed = unsentBytes < BEHIND_BYTES && !syncBytes.isExceeded(this.#spender);
      ack(isAllowed ? (this.#room.stateFor(this.#visitor) ?? UNAVAILABLE) : RATE_LIMITED);
      syncBytes.spend(this.#spender, data.wire.bytesSent - bytesSent);
    } catch (err) {
      ack(this.#failure(err));
    }
  }

  /** An error that escaped a handler would end the process. */
  #failure(err: unknown): Answer {
    this.#services.node.logger.error({ room: this.#room.log.code, err }, 'A message could not be handled');
    return refuse('internal-error');
  }
}

/** A client may leave it out. */
function ackIn(received: unknown[]): Ack {
  const last = received.at(-1);
  return typeof last === 'function' ? (last as Ack) : ignore;
}

function ignore(): void {}
