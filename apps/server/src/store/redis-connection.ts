import { isIP } from 'node:net';
import type { Ms } from '@oscurilandia/core';
import { Redis } from 'ioredis';
import { SCRIPTS, type Scripts } from './redis-scripts.ts';

const SILENCE_MS: Ms = 2500;
const RECONNECT_MS: Ms = 250;

export type RedisConnection = Redis & Scripts;

/** A connection that comes back by itself, and on which a command is either sent at once or rejected. */
export async function connectToRedis(url: URL): Promise<RedisConnection> {
  if (!/^\/?\d*$/.test(url.pathname)) throw new Error('Its path must be the number of a database.');
  const redis = new Redis(url.href, {
    // Hosted services route by the name in the TLS handshake, which ioredis leaves out.
    ...(url.protocol === 'rediss:' && { tls: { servername: nameOf(url) } }),
    lazyConnect: true,
    scripts: SCRIPTS,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 0,
    retryStrategy: () => RECONNECT_MS,
    // A command that was held back or sent again would land long after its sender had been told to retry.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    // After a failover, the same name leads to the new primary.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  try {
    // The event names the cause, where `connect` says only that it failed. Later failures show as rejected commands.
    await new Promise((resolve, reject) => redis.on('error', reject).connect().then(resolve, reject));
    return redis as RedisConnection;
  } catch (cause) {
    redis.disconnect();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(message || code);
  }
}

function nameOf({ hostname }: URL): string | undefined {
  return isIP(hostname) || hostname.startsWith('[') ? undefined : hostname;
}
