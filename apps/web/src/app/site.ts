/** Where the game is served, with any path prefix. */
export const siteUrl = new URL(document.baseURI);

// The server's base is relative to the first address, and the address changes without a reload.
document.querySelector('base')?.setAttribute('href', siteUrl.href);

function meta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

/** A link that works on other people's devices, which one to "localhost" would not. */
export function linkForOthers(path: string): string {
  const url = new URL(path, meta('public-url') ?? siteUrl);
  if (!meta('public-url')) url.hostname = meta('lan-hostname') ?? url.hostname;
  return url.href;
}
