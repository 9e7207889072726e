import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Scope } from '../../stores/support/program.ts';

export type Carrier = (client: Socket, server: Socket) => void;

const faithfully: Carrier = (client, server) => client.pipe(server).pipe(client);

/** One player's way to the servers. As with a balancer, new lines can be led to another node. */
export class Relay {
  url = '';
  port: number;
  readonly #sockets = new Set<Socket>();

  constructor(port: number) {
    this.port = port;
  }

  async listen(scope: Scope, carry = faithfully): Promise<this> {
    const listener = createServer({ noDelay: true }, (client) => {
      const ends = [client, connect({ port: this.port, host: '127.0.0.1', noDelay: true })] as const;
      for (const socket of ends) {
        this.#sockets.add(socket);
        socket.on('error', () => {});
        socket.on('close', () => {
          this.#sockets.delete(socket);
          for (const end of ends) end.destroySoon();
        });
      }
      carry(...ends);
    });
    scope.onTestFinished(() => {
      listener.close();
      this.cut();
    });
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    return this;
  }

  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
