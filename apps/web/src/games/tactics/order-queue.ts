import type { TacticsCommand } from '@oscurilandia/core/games/tactics';

/** Sends a player's commands one by one, in the order given, however slow the line is. */
export class OrderQueue {
  readonly #send: (command: TacticsCommand) => Promise<{ ok: boolean }>;
  /** The first is on its way. */
  #waiting: TacticsCommand[] = [];

  constructor(send: (command: TacticsCommand) => Promise<{ ok: boolean }>) {
    this.#send = send;
  }

  /** A command that is already waiting is a second tap, and is left out. */
  add(...commands: TacticsCommand[]): void {
    const wasIdle = this.#waiting.length === 0;
    const known = this.#waiting.map((command) => JSON.stringify(command));
    this.#waiting.push(...commands.filter((command) => !known.includes(JSON.stringify(command))));
    if (wasIdle) void this.#sendAll();
  }

  /** A refusal drops the rest, which were given on the belief that it would work. */
  async #sendAll(): Promise<void> {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const { ok } = await this.#send(next);
      this.#waiting = ok ? this.#waiting.slice(1) : [];
    }
  }
}
