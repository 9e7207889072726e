import { createServer, type Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Ms } from '@oscurilandia/core';
import express from 'express';
import type { Logger } from 'pino';
import { collectDefaultMetrics } from 'prom-client';
import { type Clock, every } from './clock.ts';
import { Gateway } from './gateway/gateway.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listen.ts';
import { acceptPathPrefix, type Site } from './http/site-url.ts';
import { boundUnreadAnswers } from './http/unread-answers.ts';
import { Limits } from './limits.ts';
import { FairQueue } from './live/fair-queue.ts';
import type { Node } from './live/node.ts';
import { SharedTimers } from './live/shared-timers.ts';
import { type Load, Metrics } from './metrics.ts';
import { freshSeed } from './randomness.ts';
import type { Settings } from './settings.ts';
import { openStore } from './store/open-store.ts';

const HOUR_MS: Ms = 3_600_000;
/** Longer than proxies keep an idle line, or one could send a request down a line just as it closes. */
const KEEP_ALIVE_MS: Ms = 125_000;

/** What a server is given besides its settings. */
export interface Surroundings {
  catalog: Node['catalog'];
  clock: Clock;
  logger: Logger;
  /** The folder of the built page. */
  webRoot: string;
  tunnel?: Site['tunnel'];
}

export interface RunningServer {
  port: number;
  /** Serves a connection that came in by another port. */
  accept(socket: Socket): void;
  metricsPort: number | undefined;
  load(): Load;
  close(): Promise<void>;
}

/** Puts the parts together and listens. If it cannot, it leaves nothing open and rejects with one line. */
export async function startServer(settings: Settings, surroundings: Surroundings): Promise<RunningServer> {
  const { catalog, clock, logger, webRoot, tunnel } = surroundings;
  const store = await openStore(settings, clock, logger);
  const limits = new Limits(settings);
  const shared = { timers: new SharedTimers(clock), queue: new FairQueue(), budgets: limits.budgets };
  const node: Node = { id: freshSeed().slice(0, 8), catalog, store, clock, logger, ...shared };
  const services = { node, limits, metrics: new Metrics() };
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, createApp(services, { ...settings, tunnel }, webRoot));
  const gateway = new Gateway(http, services, settings.publicUrl);
  boundUnreadAnswers(http, limits);
  if (settings.publicUrl) acceptPathPrefix(http, settings.publicUrl.pathname);
  const load = (): Load => ({ rooms: gateway.rooms.size, connections: gateway.connections });
  services.metrics.watch(load);
  const metricsHttp = settings.metricsPort === undefined ? undefined : metricsServer(services.metrics);
  const stopSweeping = every(clock, HOUR_MS, () => void sweep(node, settings));

  async function close(): Promise<void> {
    stopSweeping();
    metricsHttp?.close().closeAllConnections();
    const closing = gateway.close();
    // A long poll or a kept-alive line would hold the server open.
    setImmediate(() => http.closeAllConnections());
    await closing;
    await store.close();
  }

  try {
    // A store that is full can still be swept, and a node that waits for it will sweep again.
    await sweep(node, settings);
    const beats = store.partitions.map((partition) => partition.heartbeat(node.id));
    await Promise.all(beats).catch((err) => logger.warn({ err }, 'The store cannot be written yet'));
    const metricsPort =
      metricsHttp &&
      (await listen(metricsHttp, settings.metricsPort ?? 0, settings.metricsHost, 'METRICS_PORT or METRICS_HOST'));
    const port = await listen(http, settings.port, settings.host, 'PORT or HOST');
    return { port, accept: (socket) => http.emit('connection', socket), metricsPort, load, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function sweep({ store, logger }: Node, { roomDays }: Settings): Promise<void> {
  try {
    const now = Math.min(...store.partitions.map((partition) => partition.now()));
    const rooms = await store.sweep(now - roomDays * 24 * HOUR_MS);
    if (rooms > 0) logger.info({ rooms }, 'Expired rooms deleted');
  } catch (err) {
    logger.warn({ err }, 'Could not delete expired rooms');
  }
}

function metricsServer({ registry }: Metrics): Server {
  collectDefaultMetrics({ register: registry });
  return createServer(
    express().get('/metrics', async (_request, response) => {
      response.type(registry.contentType).send(await registry.metrics());
    }),
  );
}
