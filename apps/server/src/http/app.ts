import { MAX_MESSAGE_BYTES } from '@oscurilandia/protocol';
import compression from 'compression';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Services } from '../services.ts';
import { historyRoutes } from './history.ts';
import { newRoomRoute } from './new-room.ts';
import { pageRoutes } from './page.ts';
import { answerErrors, Refusal } from './refusal.ts';
import { logProxyFaults, siteReportRoute } from './site-report.ts';
import type { Site } from './site-url.ts';

/** Friends on a LAN come over plain http, where the headers left out here blank the page or fill its console. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    directives: {
      upgradeInsecureRequests: null,
      fontSrc: ["'self'"],
      // Over plain http, a tiny video keeps the screen awake.
      mediaSrc: ['data:'],
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: { policy: 'same-origin' },
});

export function createApp(services: Services, settings: Site, webRoot: string): Express {
  const { id, store, logger } = services.node;
  return express()
    .set('trust proxy', settings.trustProxy)
    .use(securityHeaders, compression())
    .get('/healthz', async (_request, response) => {
      // While any rooms can be played, a balancer must keep sending to this node.
      await Promise.any(store.partitions.map((partition) => partition.heartbeat(id)));
      response.set('Cache-Control', 'no-store').json({ ok: true });
    })
    .use('/api', logProxyFaults(settings, logger))
    .get('/api/site', siteReportRoute(settings))
    .post('/api/rooms', express.json({ limit: MAX_MESSAGE_BYTES, type: () => true }), newRoomRoute(services, settings))
    .use('/api/rooms', historyRoutes(services))
    .use(pageRoutes(webRoot, settings))
    .use(() => {
      throw new Refusal(404, 'not-found', 'There is nothing at this address.');
    })
    .use(answerErrors(logger));
}
