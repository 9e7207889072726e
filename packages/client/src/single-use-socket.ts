import type { ClientEvents, Handshake, ServerEvents } from '@oscurilandia/protocol';
import { Fetch, NodeWebSocket, type Transport } from 'engine.io-client';
import { io, type Socket } from 'socket.io-client';

export type Way = 'websocket' | 'polling';

/** One try at reaching the server, and the connection that it may become. It never reconnects. */
export class SingleUseSocket {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly way: Way;
  readonly #cutting = new AbortController();

  constructor(url: URL, auth: Handshake, way: Way, namesRoom: boolean) {
    this.way = way;
    this.socket = io(url.origin, {
      path: `${url.pathname.replace(/\/$/, '')}/socket.io`,
      auth,
      // For a balancer, which cannot read the handshake, to keep a room on one node.
      query: namesRoom ? { room: auth.room } : {},
      transports: [transportsUntil(this.#cutting.signal)[way]],
      upgrade: false,
      forceNew: true,
      reconnection: false,
    });
    this.socket.on('probe', (ack) => ack());
  }

  get isOpening(): boolean {
    return this.socket.io.engine.readyState === 'opening';
  }

  cut(): void {
    this.socket.off().disconnect();
    this.#cutting.abort();
  }
}

type TransportClass = new (...options: ConstructorParameters<typeof Transport>) => Transport;

/**
 * socket.io closes politely, and so leaves a stuck request or upgrade open. A browser queues later ones behind those,
 * and stays offline long after the network is back. These end with the signal.
 */
function transportsUntil(signal: AbortSignal): Record<Way, TransportClass> {
  class Polling extends Fetch {
    override doPoll(): void {
      this.#request({}, (text) => this.onData(text));
    }

    override doWrite(body: string, done: () => void): void {
      this.#request({ method: 'POST', body }, done);
    }

    #request(request: RequestInit, done: (text: string) => void): void {
      fetch(this.uri(), { ...request, signal })
        .then((response) => (response.ok ? response.text() : Promise.reject(response.status)))
        .then(done, (error: unknown) => this.onError('polling error', error));
    }
  }
  class Websocket extends NodeWebSocket {
    override doOpen(): this {
      signal.addEventListener('abort', () => this.close());
      return super.doOpen();
    }
  }
  return { polling: Polling, websocket: Websocket };
}
