import type { Redis } from 'ioredis';

const SAFE_SETTINGS = [
  { name: 'appendonly', safe: 'yes', risk: 'a crash of the store loses every move since its last dump' },
  { name: 'appendfsync', safe: 'always', risk: 'a power cut, or a crash while the disk is slow, loses the last moves' },
  { name: 'maxmemory-policy', safe: 'noeviction', risk: 'the store may delete parts of rooms when its memory is full' },
];

/** A sentence for each of the engine's settings that can lose a move that was answered. */
export async function durabilityWarnings(redis: Redis): Promise<string[]> {
  const warnings = SAFE_SETTINGS.map(async ({ name, safe, risk }) => {
    // Hosted services often forbid CONFIG.
    const [, value] = (await redis.config('GET', name).catch(() => [])) as string[];
    if (value === undefined) return [`The store does not show its ${name}. Unless it is ${safe}, ${risk}.`];
    return value === safe ? [] : [`The store has ${name} ${value}, so ${risk}. Set it to ${safe}.`];
  });
  return (await Promise.all(warnings)).flat();
}
