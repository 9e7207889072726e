import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { Endpoint } from './endpoint.ts';
import type { Scope } from './scope.ts';

export interface Fault {
  /**
   * `refuse` closes connections. `stall` holds bytes until the line is mended, and `delay` for `ms`. `swallow` discards
   * them, and a connection that has lost some carries no more. `half-open` also closes the server's end.
   */
  does: 'refuse' | 'stall' | 'delay' | 'swallow' | 'half-open';
  ms?: number;
  /** Without it, both ways. */
  toward?: 'server' | 'client';
  /** Spares plain http, as a school's filter does. */
  upgradesOnly?: boolean;
  /** Spares this many writes of each connection, both ways together, so as to strike at a step of the handshake. */
  after?: number;
}

/** Rewrites what one direction of a connection carries. */
export type Meddler = (bytes: AsyncIterable<Buffer>) => AsyncIterable<Buffer>;

const END = null;

/** One direction of a connection. What it holds keeps its order, and so does its end. */
class Lane {
  isDead = false;
  readonly #to: Socket;
  readonly #held: { parcel: Buffer | typeof END; isDue: boolean }[] = [];

  constructor(to: Socket) {
    this.#to = to;
  }

  carry(parcel: Buffer | typeof END, delayMs: number): void {
    if (this.isDead) return;
    const held = { parcel, isDue: false };
    const release = (): void => {
      held.isDue = true;
      this.#deliver();
    };
    this.#held.push(held);
    if (delayMs === 0) release();
    else if (Number.isFinite(delayMs)) setTimeout(release, delayMs).unref();
  }

  releaseAll(): void {
    for (const held of this.#held) held.isDue = true;
    this.#deliver();
  }

  #deliver(): void {
    for (let next = this.#held[0]; next?.isDue; next = this.#held[0]) {
      this.#held.shift();
      if (next.parcel === END) this.#to.destroySoon();
      else this.#to.write(next.parcel);
    }
  }
}

interface Link {
  client: Socket;
  server: Socket;
  lanes: Record<'client' | 'server', Lane>;
  writes: number;
  isUpgrade: boolean;
}

/** The network between some players and a server, with ways to fail. */
export class Relay extends Endpoint {
  /** Over all relays of this process. While it stands still, the network is quiet. */
  static writes = 0;
  /** Where new connections lead. Change it as a balancer would. */
  target: Endpoint;
  #fault: Fault | undefined;
  readonly #links = new Set<Link>();

  private constructor(target: Endpoint) {
    super();
    this.target = target;
  }

  static async start(scope: Scope, target: Endpoint, meddle: Meddler = (bytes) => bytes): Promise<Relay> {
    const relay = new Relay(target);
    const listener = createServer({ noDelay: true, allowHalfOpen: true }, (client) => relay.#link(client, meddle));
    scope.onTestFinished(() => {
      relay.hangUp();
      listener.close();
      relay.cut();
    });
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    relay.port = (listener.address() as AddressInfo).port;
    return relay;
  }

  /** Until `mend`, for today's connections and new ones. */
  fail(fault: Fault): void {
    this.#fault = fault;
    for (const link of this.#links) for (const toward of ['client', 'server'] as const) this.#strike(link, toward);
  }

  mend(): void {
    this.#fault = undefined;
    for (const { lanes } of this.#links) for (const lane of Object.values(lanes)) lane.releaseAll();
  }

  /** Closes today's connections. */
  cut(): void {
    for (const { client, server } of this.#links) for (const end of [client, server]) end.destroy();
    this.#links.clear();
  }

  #link(client: Socket, meddle: Meddler): void {
    const server = connect({ port: this.target.port, host: '127.0.0.1', noDelay: true, allowHalfOpen: true });
    const lanes = { client: new Lane(client), server: new Lane(server) };
    const link: Link = { client, server, lanes, writes: 0, isUpgrade: false };
    this.#links.add(link);
    const pump = async (from: Socket, toward: 'client' | 'server'): Promise<void> => {
      from.on('error', () => {});
      try {
        for await (const bytes of meddle(from)) {
          if (link.writes === 0) link.isUpgrade = /^upgrade: websocket/im.test(bytes.toString('latin1'));
          lanes[toward].carry(bytes, this.#strike(link, toward));
          link.writes++;
          Relay.writes++;
        }
      } catch {
        // A reset ends a connection as a close does.
      }
      lanes[toward].carry(END, this.#strike(link, toward));
    };
    void pump(client, 'server');
    void pump(server, 'client');
  }

  /** Does the fault's lasting harm to this direction, and says how long its bytes must wait. */
  #strike(link: Link, toward: 'client' | 'server'): number {
    const fault = this.#fault;
    const isSpared = !fault || link.writes < (fault.after ?? 0) || (fault.upgradesOnly && !link.isUpgrade);
    if (isSpared || (fault.toward ?? toward) !== toward) return 0;
    if (fault.does === 'stall') return Number.POSITIVE_INFINITY;
    if (fault.does === 'delay') return fault.ms ?? 0;
    link.lanes[toward].isDead = true;
    if (fault.does === 'half-open') link.lanes.client.isDead = true;
    if (fault.does !== 'swallow') link.server.destroy();
    if (fault.does === 'refuse') link.client.destroy();
    return 0;
  }
}
