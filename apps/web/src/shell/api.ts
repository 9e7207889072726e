import { t } from '@lingui/core/macro';
import type { CreatedRoom, HttpRefusal } from '@oscurilandia/protocol';
import { siteUrl } from '../browser/site.ts';
import { toast } from '../ui/messages.tsx';

/** A line that swallows a request never says so. */
const PATIENCE_MS = 15_000;
const DOUBT_MS = 2500;

export type Fetched<Body> = { ok: true; body: Body } | { ok: false; error: HttpRefusal['error'] };

export function roomUrl(key: string, path: string): string {
  return new URL(`api/rooms/${key}/${path}`, siteUrl).href;
}

export function createRoom(game: string, options?: object): Promise<Fetched<CreatedRoom>> {
  const body = JSON.stringify({ game, options, house: { names: 'clean' } });
  const doubt = setInterval(() => toast(t`The connection is slow. Still trying…`), DOUBT_MS);
  const asked = fetchJson<CreatedRoom>(new URL('api/rooms', siteUrl).href, { method: 'POST', body });
  return asked.finally(() => clearInterval(doubt));
}

export async function fetchJson<Body>(url: string, request?: RequestInit): Promise<Fetched<Body>> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { ...request, signal: patience.signal });
    const body: unknown = await response.json();
    return response.ok ? { ok: true, body: body as Body } : { ok: false, error: (body as HttpRefusal).error };
  } catch {
    return { ok: false, error: 'unavailable' };
  }
}
