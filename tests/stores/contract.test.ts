import { describe } from 'vitest';
import { startRedis } from '../support/redis.ts';
import { temporaryFolder } from '../support/scope.ts';
import { testContract } from './support/contract.ts';

describe('the SQLite store', () => testContract(async (context) => ({ dataDir: temporaryFolder(context) })));
describe('the Redis store', () => testContract(async (context) => ({ redisUrl: (await startRedis(context)).url })));
