import { t } from '@lingui/core/macro';
import type { ProxyFault } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { marked } from '../../language/marked.tsx';
import './site-advice.css';

type Advice = ProxyFault | 'tunnel-opening' | 'tunnel-closed' | 'local-only';

const advice = (): Record<Advice, string> => ({
  'host-not-passed': t`This server does not know its own address, so play may fail. Whoever runs it should set <code>PUBLIC_URL</code>, or have the proxy pass <code>Host</code> with its port.`,
  'address-not-passed': t`For whoever runs this server: all players share one set of limits. Have the proxy send <code>X-Forwarded-For</code>, and set <code>TRUST_PROXY</code>.`,
  'proxy-not-trusted': t`For whoever runs this server: all players share one set of limits. Set <code>TRUST_PROXY</code> to the number of proxies.`,
  'tunnel-opening': t`Getting an internet address… For now, this link works only nearby.`,
  'tunnel-closed': t`Sharing has stopped, so this link works only nearby. Start the server again with <code>--share</code>.`,
  'local-only': t`This link works only on this computer. Open the page at the computer’s network address, or set <code>PUBLIC_URL</code>.`,
});

export function SiteAdviceWords({ about }: { about: Advice }): VNode {
  return (
    <p class="site-advice" role="note">
      {marked(advice()[about], { code: <code translate={false} /> })}
    </p>
  );
}
