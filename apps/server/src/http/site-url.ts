import type { IncomingMessage, Server } from 'node:http';
import type { Request } from 'express';
import { isLoopback, lanHostnames } from '../addresses.ts';
import type { Settings } from '../settings.ts';
import { Refusal } from './refusal.ts';

/** An invite to "localhost" would lead each friend to their own device. */
export function lanHostnameFor(request: Request, { host }: Settings): string | undefined {
  return isLoopback(request.hostname) ? lanHostnames(host)[0] : undefined;
}

/** The base of links that are handed to other people. */
export function siteUrl(request: Request, settings: Settings): URL {
  if (settings.publicUrl) return settings.publicUrl;
  const origin = `${request.protocol}://${request.host}`;
  if (!URL.canParse(origin)) throw new Refusal(400, 'bad-request', 'The Host header is not a host.');
  const url = new URL('/', origin);
  url.hostname = lanHostnameFor(request, settings) ?? url.hostname;
  return url;
}

/** Some proxies pass a path prefix on and some strip it. Call this last: it must run before socket.io and Express. */
export function acceptPathPrefix(server: Server, prefix: string): void {
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(prefix)) request.url = request.url.slice(prefix.length - 1);
  };
  server.prependListener('request', strip).prependListener('upgrade', strip);
}
