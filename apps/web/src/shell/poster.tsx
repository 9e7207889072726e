import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import hero from '../art/hero.svg';
import { Preferences } from './preferences.tsx';
import { SiteAdvice } from './site-advice.tsx';
import './poster.css';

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
          <p>{t`Hidden vehicles guard the Cámara Secreta. You have eggs.`}</p>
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
