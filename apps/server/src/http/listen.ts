import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

const REASONS: Record<string, string> = {
  EADDRINUSE: 'the port is in use',
  EACCES: 'this user may not open that port',
  EADDRNOTAVAIL: 'this machine does not have that address',
  ENOTFOUND: 'there is no such host',
};

/** Resolves to the port, or rejects with one line that names the settings to change. */
export async function listen(
  server: Server,
  port: number,
  host: string | undefined,
  settings: string,
): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const where = host === undefined ? `port ${port}` : `${host} port ${port}`;
    throw new Error(`Cannot serve on ${where}: ${REASONS[code] ?? message}. Change ${settings}.`, { cause });
  }
}
