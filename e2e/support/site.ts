import type { Endpoint } from '../../tests/support/endpoint.ts';
import { ServerProcess } from '../../tests/support/server-process.ts';

/** Not localhost, so that a browser treats it as plain http on a LAN. */
export function lanUrl({ port }: Endpoint): string {
  return `http://game.test:${port}/`;
}

/** The built server, at the address that browsers know it by. */
export class Site extends ServerProcess {
  #wasStopped = false;

  /** Whether it is still running as it was first started. */
  get isUntouched(): boolean {
    return !this.#wasStopped && this.program.child?.exitCode === null;
  }

  override stop(signal: NodeJS.Signals): Promise<number | null> {
    this.#wasStopped = true;
    return super.stop(signal);
  }

  override get url(): string {
    return lanUrl(this);
  }
}
