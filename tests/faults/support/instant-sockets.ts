import { type NetConnectOpts, Server, Socket } from 'node:net';
import { join } from 'node:path';
import { vi } from 'vitest';
import { type Scope, temporaryFolder } from '../../support/scope.ts';

const LOOPBACK = '127.0.0.1';
/** Above those that `fetch` refuses. */
const FIRST_PORT = 20_000;

/**
 * Carries this process's connections over Unix sockets, where what is written can be read at once. TCP paces its
 * packets and holds back its acknowledgements by the real clock, even on loopback.
 */
export function useInstantSockets(scope: Scope): void {
  const folder = temporaryFolder(scope);
  const pathOf = (port: number): string => join(folder, `${port}`);
  const { listen } = Server.prototype;
  const { connect } = Socket.prototype;
  let nextPort = FIRST_PORT;

  const standIns = [
    vi.spyOn(Server.prototype, 'listen').mockImplementation(function (this: Server) {
      const port = nextPort++;
      this.address = () => ({ address: LOOPBACK, family: 'IPv4', port });
      this.prependListener('connection', (socket) =>
        Object.defineProperty(socket, 'remoteAddress', { value: LOOPBACK }),
      );
      return listen.call(this, pathOf(port));
    }),
    // As `net.connect` calls it, with its arguments in a list.
    vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (
      this: Socket,
      [{ port }, onConnect]: [NetConnectOpts, () => void],
    ) {
      return connect.call(this, pathOf(port), onConnect);
    }),
  ];
  scope.onTestFinished(() => {
    for (const standIn of standIns) standIn.mockRestore();
  });
}
