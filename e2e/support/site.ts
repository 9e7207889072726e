import type { Endpoint } from '../../tests/support/endpoint.ts';
import { ServerProcess } from '../../tests/support/server-process.ts';

/** Not localhost, so that a browser treats it as plain http on a LAN. */
export function lanUrl({ port }: Endpoint): string {
  return `http://game.test:${port}/`;
}

/** The built server, at the address that browsers know it by. */
export class Site extends ServerProcess {
  override get url(): string {
    return lanUrl(this);
  }
}
