import type { Game } from './game.ts';
import { eggs } from './games/eggs/index.ts';

/** Every game a room can host. The first is the default. */
export const catalog: readonly [Game, ...Game[]] = [eggs];
