import type { ComponentChildren, VNode } from 'preact';
import hero from '../art/hero.svg';
import { translated } from '../language/language.ts';
import { Preferences } from './preferences.tsx';
import { SiteAdvice } from './site-advice.tsx';
import './poster.css';

const t = translated({
  en: { pitch: 'Share a link. Throw eggs. Race your friends.' },
  es: { pitch: 'Comparte un enlace. Tira huevos. Gánales a tus amigos.' },
});

/** The page before a room: the title, the picture, and one card to act on. */
export function Poster({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <header class="poster-bar">
        <Preferences />
      </header>
      <main class="poster">
        <div class="poster-art">
          <h1 class="shout">Oscurilandia</h1>
          <p>{t().pitch}</p>
          <img src={hero} alt="" width={640} height={400} />
        </div>
        <div class="card stack">
          <SiteAdvice />
          {children}
        </div>
      </main>
    </>
  );
}
