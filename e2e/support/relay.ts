import { once } from 'node:events';
import { createServer, request as forward, type Server } from 'node:http';
import { type AddressInfo, connect, createServer as createTcpServer, type Socket } from 'node:net';

/** A reverse proxy of the awkward kind: it serves the game under a prefix, strips it, and drops WebSocket upgrades. */
export async function startPrefixProxy(
  prefix: string,
  port: number,
): Promise<{ url: string; server: Server; strays: string[] }> {
  const strays: string[] = [];
  const server = createServer((request, response) => {
    const { url = '', method, headers } = request;
    if (!url.startsWith(prefix)) {
      strays.push(url);
      response.writeHead(404).end();
      return;
    }
    const upstream = forward(
      { host: '127.0.0.1', port, method, headers, path: url.slice(prefix.length - 1) },
      (answer) => answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(upstream.on('error', () => response.destroy()));
  }).on('upgrade', (_request, socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://game.test:${(server.address() as AddressInfo).port}${prefix}`, server, strays };
}

/** The network between one browser and the server, with ways to fail. */
export class Line {
  readonly #links = new Set<[browser: Socket, server: Socket]>();
  readonly #listener;
  #isDown = false;

  constructor(port: number) {
    this.#listener = createTcpServer((browser) => {
      if (this.#isDown) {
        browser.destroy();
        return;
      }
      const server = connect(port, '127.0.0.1');
      this.#links.add([browser, server]);
      for (const socket of [browser, server]) socket.on('error', () => {});
      browser.pipe(server).pipe(browser);
    });
  }

  async open(): Promise<string> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    return `http://game.test:${(this.#listener.address() as AddressInfo).port}/`;
  }

  /** Today's connections stay open and carry nothing more, as after a phone's sleep. New ones work. */
  silence(direction: 'both' | 'answers' = 'both'): void {
    for (const [browser, server] of this.#links) {
      server.unpipe(browser);
      if (direction === 'both') browser.unpipe(server);
    }
  }

  cut(): void {
    this.#isDown = true;
    for (const link of this.#links) for (const socket of link) socket.destroy();
    this.#links.clear();
  }

  mend(): void {
    this.#isDown = false;
  }

  close(): void {
    this.cut();
    this.#listener.close();
  }
}
