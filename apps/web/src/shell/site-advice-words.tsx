import type { ProxyFault } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { translated } from '../language/language.ts';
import './site-advice.css';

type Advice = ProxyFault | 'tunnel-opening' | 'tunnel-closed' | 'local-only';

/** Text between backticks is a setting. */
const t = translated<Record<Advice, string>>({
  en: {
    'host-not-passed':
      'This server does not know its own address, so play may fail. Whoever runs it should set `PUBLIC_URL`, or have the proxy pass `Host` with its port.',
    'address-not-passed':
      'For whoever runs this server: all players share one set of limits. Have the proxy send `X-Forwarded-For`, and set `TRUST_PROXY`.',
    'proxy-not-trusted':
      'For whoever runs this server: all players share one set of limits. Set `TRUST_PROXY` to the number of proxies.',
    'tunnel-opening': 'Getting an internet address… For now, this link works only nearby.',
    'tunnel-closed': 'Sharing has stopped, so this link works only nearby. Start the server again with `--share`.',
    'local-only':
      'This link works only on this computer. Open the page at the computer’s network address, or set `PUBLIC_URL`.',
  },
  es: {
    'host-not-passed':
      'Este servidor no conoce su propia dirección y el juego puede fallar. Quien lo administra debe definir `PUBLIC_URL`, o hacer que el proxy pase `Host` con su puerto.',
    'address-not-passed':
      'Para quien administra el servidor: todos comparten los mismos límites. Haz que el proxy envíe `X-Forwarded-For` y define `TRUST_PROXY`.',
    'proxy-not-trusted':
      'Para quien administra el servidor: todos comparten los mismos límites. Pon en `TRUST_PROXY` el número de proxies.',
    'tunnel-opening': 'Buscando una dirección en internet… Por ahora, este enlace solo sirve en tu red.',
    'tunnel-closed': 'Ya no se comparte: este enlace solo sirve en tu red. Inicia el servidor de nuevo con `--share`.',
    'local-only':
      'Este enlace solo sirve en este equipo. Abre la página con la dirección de red del equipo, o define `PUBLIC_URL`.',
  },
});

export function SiteAdviceWords({ about }: { about: Advice }): VNode {
  const parts = t()[about].split('`');
  return (
    <p class="site-advice" role="note">
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <code key={part} translate={false}>
            {part}
          </code>
        ),
      )}
    </p>
  );
}
