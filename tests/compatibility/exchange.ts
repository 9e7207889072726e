import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ManualClock } from '../support/manual-clock.ts';
import type { Auth, Player } from '../support/player.ts';
import { TestServer } from '../support/test-server.ts';

export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
export const DATABASE = 'oscurilandia.sqlite';
const DAY_MS = 86_400_000;

/** Each game keeps a recorded match for every version of its rules. */
export function rulesFixturesOf(game: string): string {
  return fileURLToPath(new URL(`../../packages/core/src/games/${game}/fixtures`, import.meta.url));
}

/** `join` opens the connection that later steps use. */
export type Step = { join: Auth } | { command: object } | { get: string };

export interface Recording {
  /** Each stored room's state and past, as its first player and the routes were given them. */
  rooms: Record<string, { step: Step; reply: unknown }[]>;
  /** Play that goes on from there. */
  exchange: { step: Step; reply: unknown }[];
}

/** A server on a copy of a release's database, a day after it was stored. */
export function serverOn(folder: string): TestServer {
  const clock = new ManualClock();
  clock.jump(DAY_MS);
  const server = new TestServer({ clock });
  copyFileSync(join(folder, DATABASE), join(server.dataDir, DATABASE));
  return server;
}

/** Takes steps as an outside client would, and gives back all that the server said to each. */
export function clientOf(server: TestServer): (step: Step) => Promise<unknown> {
  let player: Player;
  return async (step) => {
    if ('get' in step) {
      const response = await server.get(step.get);
      const isJson = response.headers.get('content-type')?.includes('json');
      return { status: response.status, body: await (isJson ? response.json() : response.text()) };
    }
    if ('join' in step) {
      return server.join(step.join).then(
        (joined) => {
          player = joined;
          return joined.sync();
        },
        (refusal: Error) => ({ refused: refusal.message }),
      );
    }
    player.heard.length = 0;
    const answer = await player.socket.emitWithAck('command', step.command);
    return { answer, heard: [...player.heard] };
  };
}
