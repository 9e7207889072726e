/** The pages that a link may lead to under another address of this server, such as its tunnel's. */
const PAGE = /\/((?:[rwp]\/[^/]+(?:\/replay\/\d+)?|daily|march|carry))\/?$/i;

/** Where on this site a link in some pasted text leads. Nothing for a bare invite, which needs no more than its code. */
export function pageLinkedIn(text: string, site: URL): URL | undefined {
  const [address] = /https?:\/\/\S+/i.exec(text) ?? /[\w.:-]+\/\S*/.exec(text) ?? [];
  const link = address && parsed(address.replace(/[.,;:!?)>"]+$/, ''));
  if (!link) return undefined;
  const page = PAGE.exec(link.pathname)?.[1] ?? (/^#\w+\?/.test(link.hash) || link.host === site.host ? '' : undefined);
  if (page === undefined || (/^r\//i.test(page) && !link.hash)) return undefined;
  return new URL(`./${page}${link.search}${link.hash}`, site);
}

function parsed(address: string): URL | undefined {
  try {
    return new URL(/^https?:/i.test(address) ? address : `http://${address}`);
  } catch {
    return undefined;
  }
}
