import type { IncomingMessage } from 'node:http';

/** False for a request made by another site's page. A program that is not a browser sends no origin, and is welcome. */
export function isFromOwnPage(request: IncomingMessage, publicUrl: URL | undefined): boolean {
  const { headers } = request;
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl?.origin || headers['sec-fetch-site'] === 'same-origin') return true;
  return URL.canParse(origin) && isOwnHost(request, new URL(origin).host);
}

export function isOwnHost({ headers }: IncomingMessage, host: string): boolean {
  return host === headers.host || host === headers['x-forwarded-host'];
}
