import { isIP } from 'node:net';
import type { Ms } from '@oscurilandia/core';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { clusterLayouts, type Layout, singleLayout } from './redis-layout.ts';
import { SCRIPTS, type Scripts } from './redis-scripts.ts';

const SILENCE_MS: Ms = 2500;
const RECONNECT_MS: Ms = 250;

const PROMPT_OR_NEVER = {
  connectTimeout: SILENCE_MS,
  socketTimeout: SILENCE_MS,
  disconnectTimeout: 0,
  // A command that was held back or sent again would land long after its sender had been told to retry.
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  autoResubscribe: false,
} satisfies RedisOptions;

/** A single primary or a cluster. Its connections come back by themselves, and send a command at once or reject it. */
export interface Engine {
  redis: (Redis | Cluster) & Scripts;
  layouts: Layout[];
  primaries(): Redis[];
  /** The `host:port` of a partition's primary, as last heard. */
  addressOf(layout: Layout): string | undefined;
  /** A further connection, not yet open. */
  lineTo(address: string): Redis;
}

/** Asks the first server that answers, of the URL's own and each `?addr=host:port`, whether it is part of a cluster. */
export async function connectToRedis(url: URL): Promise<Engine> {
  if (!/^\/?\d*$/.test(url.pathname)) throw new Error('Its path must be the number of a database.');
  const addresses = [url.host, ...url.searchParams.getAll('addr')];
  const lineTo = (address: string): Redis => newLine(url, address);
  const [first, address] = await firstToAnswer(addresses, lineTo);
  // A user who may not ask is taken to have a single primary.
  if (!(await first.info('cluster').catch(() => '')).includes('cluster_enabled:1')) {
    const layouts = [singleLayout(first.options.db ?? 0)];
    return { redis: first as Redis & Scripts, layouts, primaries: () => [first], addressOf: () => address, lineTo };
  }
  first.disconnect();
  const cluster = await opened(newCluster(addresses, first.options));
  return {
    redis: cluster as Cluster & Scripts,
    layouts: clusterLayouts(),
    primaries: () => cluster.nodes('master'),
    addressOf: ({ slot }) => cluster.slots[slot as number]?.[0],
    lineTo,
  };
}

async function firstToAnswer(addresses: string[], lineTo: Engine['lineTo']): Promise<[Redis, string]> {
  const [address = '', ...others] = addresses;
  try {
    return [await opened(lineTo(address)), address];
  } catch (error) {
    if (others.length === 0) throw error;
    return firstToAnswer(others, lineTo);
  }
}

function newLine(url: URL, address: string): Redis {
  // A cluster names an IPv6 primary without the brackets that a URL needs.
  const host = address.replace(/^([^[]*:.*)(:\d+)$/, '[$1]$2');
  return new Redis(Object.assign(new URL(url), { host }).href, {
    ...PROMPT_OR_NEVER,
    // Hosted services route by the name in the TLS handshake, which ioredis leaves out.
    ...(url.protocol === 'rediss:' && { tls: { servername: nameOf(url) } }),
    lazyConnect: true,
    scripts: SCRIPTS,
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the same name leads to the new primary.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
}

function newCluster(addresses: string[], { username, password, tls }: RedisOptions): Cluster {
  return new Cluster(addresses, {
    // Replicas are connected too, so that one is ready as soon as it is promoted.
    redisOptions: { ...PROMPT_OR_NEVER, username, password, tls, lazyConnect: false },
    lazyConnect: true,
    scripts: SCRIPTS,
    clusterRetryStrategy: () => RECONNECT_MS,
    // The check can fall on a member that is not connected, and `connect` then never settles.
    enableReadyCheck: false,
    enableOfflineQueue: false,
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    maxRedirections: 4,
  });
}

async function opened<Client extends Redis | Cluster>(client: Client): Promise<Client> {
  try {
    // The event names the cause, where `connect` says only that it failed. Later failures show as rejected commands.
    await new Promise((resolve, reject) => {
      client.on('error', reject);
      client.connect().then(resolve, reject);
    });
    return client;
  } catch (cause) {
    client.disconnect();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(message || code);
  }
}

function nameOf({ hostname }: URL): string | undefined {
  return isIP(hostname) || hostname.startsWith('[') ? undefined : hostname;
}
