import type { SiteReport } from '@oscurilandia/protocol';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isLocal, linkForOthers, publicUrl, siteUrl } from '../browser/site.ts';
import { lazy } from '../ui/lazy.tsx';
import { fetchJson } from './api.ts';

const TUNNEL_POLL_MS = 3000;

const report = signal<SiteReport | undefined>(undefined);
const Words = lazy(() => import('./advice/site-advice-words.tsx').then(({ SiteAdviceWords }) => SiteAdviceWords));

async function refresh(): Promise<void> {
  const fetched = await fetchJson<SiteReport>(new URL('api/site', siteUrl).href);
  if (!fetched.ok) return;
  report.value = fetched.body;
  publicUrl.value = fetched.body.publicUrl;
}

/** Says why friends could not get in, if so, and which setting mends it. It also keeps invites on a tunnel's address. */
export function SiteAdvice({ isInviting = false }: { isInviting?: boolean }): VNode | null {
  const { tunnel, proxyFault } = report.value ?? {};
  // Those who came through the tunnel have its address already, and it carries only so many requests.
  const followsTunnel = Boolean(tunnel) && publicUrl.value !== siteUrl.href;
  useEffect(() => {
    void refresh();
    const timer = followsTunnel ? setInterval(refresh, TUNNEL_POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [followsTunnel]);

  if (proxyFault) return <Words about={proxyFault} />;
  if (!isInviting || !report.value) return null;
  if (tunnel === 'opening' || tunnel === 'closed') return <Words about={`tunnel-${tunnel}`} />;
  return isLocal(new URL(linkForOthers(''))) ? <Words about="local-only" /> : null;
}
