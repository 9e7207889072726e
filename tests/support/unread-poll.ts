import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Endpoint } from './endpoint.ts';

/** A spectator on long polling, spoken by hand so that it can leave answers unread. */
export async function pollingSpectator(server: Endpoint, room: string) {
  const opening = '/socket.io/?EIO=4&transport=polling';
  const { sid } = JSON.parse((await (await server.get(opening)).text()).slice(1));
  const path = `${opening}&sid=${sid}`;
  /** False once the server has dropped it. */
  const send = async (packets: string[]): Promise<boolean> => (await server.post(path, packets.join('\x1e'))).ok;
  await send([`40${JSON.stringify({ room, watch: true })}`]);
  await (await server.get(path)).text();
  return {
    /** Also answers a ping, which it has not seen. */
    askForStates: (count: number) => send(['3', ...Array(count).fill('421["sync"]')]),
    /** Resolves when the answer has begun. The line is then left as it is. */
    async pollAndNeverRead(): Promise<Socket> {
      const line = connect(server.port, '127.0.0.1').on('error', () => {});
      line.write(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`);
      await once(line, 'readable').catch(() => {});
      return line;
    },
  };
}
