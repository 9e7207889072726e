import { describe } from 'vitest';
import { catalog } from './catalog.ts';
import { karel } from './games/karel/index.ts';
import { gameContract } from './testing/game-contract.ts';

/** A race with no clock waits for every racer, until the host ends it. */
const OPTIONS = { karel: { clockSeconds: 600 } };

describe.each(catalog)('the contract of $id', (game) => gameContract(game, OPTIONS[game.id]));
describe('the contract of a Karel lesson', () => gameContract(karel, { ...OPTIONS.karel, stages: [0, 1, 2] }));
