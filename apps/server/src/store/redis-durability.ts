import type { Redis } from 'ioredis';
import type { Engine } from './redis-connection.ts';

const SAFE_SETTINGS = [
  { name: 'appendonly', safe: 'yes', risk: 'a crash of the store loses every move since its last dump' },
  { name: 'appendfsync', safe: 'always', risk: 'a power cut, or a crash while the disk is slow, loses the last moves' },
  { name: 'maxmemory-policy', safe: 'noeviction', risk: 'the store may delete parts of rooms when its memory is full' },
];
const SAFE_IN_A_CLUSTER = [
  ...SAFE_SETTINGS,
  { name: 'cluster-require-full-coverage', safe: 'no', risk: 'the death of one primary stops every room' },
];

/** A sentence for each setting, of any primary, that can lose a move that was answered or spread an outage. */
export async function durabilityWarnings({ redis, primaries }: Engine): Promise<string[]> {
  const settings = redis.isCluster ? SAFE_IN_A_CLUSTER : SAFE_SETTINGS;
  const warnings = primaries().flatMap((primary) => settings.map((setting) => warningOf(primary, setting)));
  return [...new Set(await Promise.all(warnings))].filter((warning) => warning !== undefined);
}

async function warningOf(
  primary: Redis,
  { name, safe, risk }: (typeof SAFE_SETTINGS)[number],
): Promise<string | undefined> {
  // Hosted services often forbid CONFIG.
  const [, value] = (await primary.config('GET', name).catch(() => [])) as string[];
  if (value === undefined) return `The store does not show its ${name}. Unless it is ${safe}, ${risk}.`;
  return value === safe ? undefined : `The store has ${name} ${value}, so ${risk}. Set it to ${safe}.`;
}
