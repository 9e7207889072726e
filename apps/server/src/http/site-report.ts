import type { ProxyFault, SiteReport } from '@oscurilandia/protocol';
import type { Request, RequestHandler } from 'express';
import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';
import { isOwnHost } from '../origin.ts';
import { publicUrlOf, type Site } from './site-url.ts';

const CURES: Record<ProxyFault, string> = {
  'host-not-passed':
    'A page was opened at another address than the request names, so it cannot play. If that address is yours, have ' +
    'the proxy pass Host with its port (nginx: proxy_set_header Host $http_host), or set PUBLIC_URL.',
  'address-not-passed':
    "A proxy hides the players' addresses, so they all share one address's limits. Have it send X-Forwarded-For, " +
    'and set TRUST_PROXY to the number of proxies.',
  'proxy-not-trusted':
    "Requests come through a proxy that is not trusted, so all players share one address's limits. Set TRUST_PROXY " +
    'to the number of proxies in front of this server.',
};

/** `GET /api/site`: where invites lead, and what is wrong with the way that this request came. */
export function siteReportRoute(site: Site): RequestHandler {
  return (request, response) => {
    const state = site.tunnel?.state;
    response.set('Cache-Control', 'no-store').json({
      publicUrl: publicUrlOf(site)?.href ?? null,
      tunnel: state instanceof URL ? 'open' : (state ?? null),
      proxyFault: proxyFaultOf(request, site),
    } satisfies SiteReport);
  };
}

/** Anyone can send the headers that look like a fault, so each kind is logged once. */
export function logProxyFaults(site: Site, logger: Logger): RequestHandler {
  const logged = new Set<ProxyFault>();
  return (request, _response, next) => {
    const fault = proxyFaultOf(request, site);
    if (fault && !logged.has(fault)) {
      logged.add(fault);
      logger.warn({ page: pageOf(request)?.origin, host: request.headers.host, peer: request.ip }, CURES[fault]);
    }
    next();
  };
}

function proxyFaultOf(request: Request, { publicUrl, rateLimit, trustProxy }: Site): ProxyFault | null {
  const page = pageOf(request);
  const isRenamed = page !== undefined && !isOwnHost(request, page.host);
  if (isRenamed && page.origin !== publicUrl?.origin) return 'host-not-passed';
  if (!rateLimit) return null;
  const hops = proxyAddress.all(request).length;
  const saysScheme = 'x-forwarded-proto' in request.headers;
  if (hops === 1) return isRenamed || saysScheme ? 'address-not-passed' : null;
  const believed = proxyAddress.all(request, trustProxy);
  // A school's outgoing proxy adds a hop too, but from a public address and with no word of the scheme.
  const isOurs = isPrivate(believed.at(-1) ?? '') || (believed.length === 1 && saysScheme);
  return believed.length < hops && isOurs ? 'proxy-not-trusted' : null;
}

/** The address in the browser. The page sends a referrer only to its own site. */
function pageOf({ headers }: Request): URL | undefined {
  const address = headers.origin ?? headers.referer ?? '';
  return URL.canParse(address) ? new URL(address) : undefined;
}

function isPrivate(address: string): boolean {
  return ipaddr.isValid(address) && ['loopback', 'private', 'uniqueLocal'].includes(ipaddr.process(address).range());
}
