import type { Game } from './game.ts';
import { eggs } from './games/eggs/index.ts';
import { karel } from './games/karel/index.ts';
import { simplewars } from './games/simplewars/index.ts';
import { tactics } from './games/tactics/index.ts';

/** Every game a room can host. The first is the default. */
export const catalog: readonly [Game, ...Game[]] = [eggs, simplewars, tactics, karel];
