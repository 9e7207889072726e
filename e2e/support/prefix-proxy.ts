import { once } from 'node:events';
import { createServer, request as forward, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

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
