import type { IncomingMessage } from 'node:http';

/** False for a request made by another site's page. A program that is not a browser sends no origin, and is welcome. */
export function isFromOwnPage({ headers }: IncomingMessage, publicUrl: URL | undefined): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl?.origin || headers['sec-fetch-site'] === 'same-origin') return true;
  return URL.canParse(origin) && [headers.host, headers['x-forwarded-host']].includes(new URL(origin).host);
}
