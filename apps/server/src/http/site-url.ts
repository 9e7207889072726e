import type { IncomingMessage, Server } from 'node:http';
import type { Request } from 'express';
import { isLoopback, lanHostnames } from '../addresses.ts';
import type { Settings } from '../settings.ts';
import type { TunnelState } from '../tunnel.ts';
import { Refusal } from './refusal.ts';

/** The settings, and the tunnel if there is one, whose address comes and goes while the server runs. */
export interface Site extends Settings {
  tunnel: { readonly state: TunnelState } | undefined;
}

export function publicUrlOf({ publicUrl, tunnel }: Site): URL | undefined {
  return tunnel?.state instanceof URL ? tunnel.state : publicUrl;
}

/** An invite to "localhost" would lead each friend to their own device. */
export function lanHostnameFor(request: Request, { host, lanInvites }: Settings): string | undefined {
  return lanInvites && isLoopback(request.hostname) ? lanHostnames(host)[0] : undefined;
}

/** The base of links that are handed to other people. */
export function siteUrl(request: Request, site: Site): URL {
  const publicUrl = publicUrlOf(site);
  if (publicUrl) return publicUrl;
  // Anyone is believed about https, since a lie spoils only the links that the liar gets.
  const isHttps = /^https\b/i.test(request.get('x-forwarded-proto') ?? '');
  const origin = `${isHttps ? 'https' : 'http'}://${request.host}`;
  if (!URL.canParse(origin)) throw new Refusal(400, 'bad-request', 'The Host header is not a host.');
  const url = new URL('/', origin);
  url.hostname = lanHostnameFor(request, site) ?? url.hostname;
  return url;
}

/** Some proxies pass a path prefix on and some strip it. Call this last: it must run before socket.io and Express. */
export function acceptPathPrefix(server: Server, prefix: string): void {
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(prefix)) request.url = request.url.slice(prefix.length - 1);
  };
  server.prependListener('request', strip).prependListener('upgrade', strip);
}
