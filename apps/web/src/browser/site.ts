import { signal } from '@preact/signals';

/** Where the game is served, with any path prefix. */
export const siteUrl = new URL(document.baseURI);

// The server's base is relative to the first address, and the address changes without a reload.
document.querySelector('base')?.setAttribute('href', siteUrl.href);

function meta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

export const publicUrl = signal(meta('public-url') ?? null);

export function isLocal({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** A link that works on other people's devices, which one to "localhost" would not. */
export function linkForOthers(path: string): string {
  const url = new URL(path, publicUrl.value ?? siteUrl);
  if (!publicUrl.value && isLocal(url)) url.hostname = meta('lan-hostname') ?? url.hostname;
  return url.href;
}
